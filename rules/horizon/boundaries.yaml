tie: Two characters are level as targets.
last-in-range: The target stands on the last square in range.
board-edge: A large base touches the edge that its patrol leads over.
last-card: The damage takes exactly her last card.
exact-tear: The damage is exactly the tear value, or exactly half of it.
exact-points: The points earned are exactly those required.
