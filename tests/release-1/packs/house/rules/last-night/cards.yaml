shovel: {source: house/Items, basis: assumed, values: {cards: {shovel: {traits: [hand-weapon, wins-ties]}}}}
