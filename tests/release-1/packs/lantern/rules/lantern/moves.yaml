step: {by: [walker], args: {square: square}, help: Walk one square., example: walker step b2}
