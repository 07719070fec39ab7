books: {house: House rules}
off: [water.ends-sprint]
