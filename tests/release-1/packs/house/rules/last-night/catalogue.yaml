house.key-ring: {rule: The Hero with the Keys rolls an extra Fight Die., source: house/Fighting}
