books: {house: House rules}
