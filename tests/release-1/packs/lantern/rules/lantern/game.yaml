title: Lantern Walk
books: {leaflet: The Lantern Walk leaflet}
kinds: [walker]
numbers: {drops: [0, 9]}
aliases: {bogs: [marsh, swamp], step: [walk]}
usual: {board: {size: 4x3, home: d3}}
picture:
  tints:
    bog: {mark: "~", colour: "#b5c98a", means: bog}
    home: {mark: "=", means: home}
