unplaced: "{0} needs a square."
off-the-tiles: "On {1}, {0} would not lie wholly on the board. A large base is named by its lowest square."
too-many-characters: The quest has two characters, and no more.
no-such-component: "{0} has no component called {1}. Give its tear value first."
too-many-destroyed: "The card lists {1} of {0}, so no more can be destroyed."
core-destroyed: The Heat Core is never damaged or destroyed.
broken-route: "A patrol moves one square at a time, but {0} and {1} are not adjacent."
route-goes-on: "Nothing can follow '{0}' on a patrol route."
route-off-the-tiles: "{0} has no tile. End the route with exit instead."
too-many-actions: An activation holds two actions at most.
no-card: An enemy that is part-way through its activation needs turn.card.
no-attack: There is no attack to evade. Play the enemy's card with `apply`, which keeps track of it.
long-sprint: "House rules let {0} sprint {1} squares, and the limit is 4."
