house.no-crafting: {rule: Nobody crafts in tall grass., source: house/Crafting, says: {grassy: "{0} is tall grass."}}
house.long-shot: {rule: A shot needs the range on the weapon's card to be known., source: house/Shooting}
