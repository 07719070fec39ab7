# Rules of the base game that the referee states and does not enforce, since they turn on the cards' own texts.
hunter.traits:
  rule: >-
    A hunter's profile card gives her starting resource, the symbol that marks her cards, and a trait, which is a
    special rule of her own.
  source: base/Hunter Profile Cards
  stated: true
  points:
    overview:
      open:
        - What is on a hunter's profile card?
        - What is a trait?
        - How do I read my character card?
        - What makes the hunters different from each other?
    own-trait:
      says: >-
        Each hunter's profile card prints a trait, a special rule that only she has, from the start of the game. It is
        not a card to be drawn or played.
      yes-to:
        - Does every hunter start with a special ability?
        - Is the trait on my profile card active from the first encounter?
        - Is my trait unique to my hunter?
        - Can I use the power printed on my character sheet right from the start?
      no-to:
        - Do I have to unlock the trait on my profile card?
        - Do I need to play a card to use my trait?
        - Can other hunters use my trait?
        - Do I have to reach level 1 before my hunter's innate ability works?
        - Can I borrow the special rule from a teammate's character card?
      open:
        - Where do I find my hunter's special power?
    symbol:
      says: The symbol on a hunter's profile card also marks the cards that belong to her, which is how to sort them.
      yes-to:
        - Are my hunter's cards marked with her symbol?
      open:
        - How do I tell which cards belong to which hunter?
        - What is the tribe symbol on my profile card for?
        - How do I sort the hunter decks?
        - What does the icon that matches my character card mean?
        - All the cards got mixed up in the box. How do I know whose are whose?
        - How do I find the Carja's cards among the rest?
    pride-of-the-werak:
      says: >-
        Pride of the Werak, as the base rulebook pictures it, lets its hunter scrap the bottom two cards of her discard
        pile on a kill, for 1 more glory.
      sources: ["base/Components"]
      yes-to:
        - Is Pride of the Werak optional?
        - Do the cards for Pride of the Werak come from the discard pile?
      no-to:
        - Can I scrap cards from my hand for Pride of the Werak?
        - Does Pride of the Werak trigger on destroying a component alone?
      open:
        - How does Pride of the Werak work?
        - How does the Banuk scrap cards for extra glory?
      rests-on: [card.scrap]
    testing-your-mettle:
      says: >-
        Testing Your Mettle, as the base rulebook pictures it, lets its hunter lower her hand size by one for 1 more
        glory whenever she gains any. It cannot go below three, and resets when the encounter ends.
      sources: ["base/Components"]
      yes-to:
        - Does my hand size go back to normal after the encounter with Testing Your Mettle?
        - Is Testing Your Mettle optional?
      no-to:
        - Can Testing Your Mettle take my hand size below three?
        - Is the hand size loss from Testing Your Mettle permanent?
      open:
        - How does Testing Your Mettle work?
        - How far can I reduce my hand size for glory?
equipment.slots:
  rule: >-
    Equipment is a weapon, armour or a miscellaneous item, which does what its card says. Each card's arc marks its
    place round the profile card, and a new card for a filled place puts the old one out of the game.
  source: base/Equipment; Miscellaneous
  stated: true
  points:
    overview:
      open:
        - How does equipment work?
        - What kinds of gear are there?
        - How do I equip an item?
        - Where do my equipment cards go?
        - How do I kit out my character with weapons and outfits?
        - What goes in the spaces around my character card?
        - gear slots explained?
        - How does my loadout work?
    arcs:
      says: >-
        The arc on an equipment card shows its place round the profile card. A hunter can have only one card in each
        place, and that is the limit on what she equips.
      sources: ["base/Equipment"]
      yes-to:
        - Is there a limit to how much gear I can equip?
        - Does the arc show which slot a card goes in?
        - Am I limited to one item per slot?
        - Is it one card per position around my character?
      no-to:
        - Can I equip two items with the same arc?
        - Can I wear two sets of armour in one slot?
        - Can I equip as many weapons as I like?
        - Can I wear two outfits at once if they go in the same position?
        - Can I carry a second bow that has the same arc as my first?
      open:
        - What does the curved line on an equipment card mean?
        - How many items can a hunter have equipped?
        - What is the piece of circle on the edge of my gear cards?
        - How do I know which slot a new weapon takes?
    replaced-is-gone:
      says: >-
        Equipping a card in a place that is already filled removes the old card from the game, so it cannot be kept as a
        spare.
      sources: ["base/Equipment"]
      yes-to:
        - Is my old weapon removed from the game when I replace it?
        - Do I lose my starting armour when I equip a new one in its slot?
        - Can I replace my starting gear?
        - Does my previous outfit go back in the box when I put on a new one?
        - Do I have to throw away the weapon that I upgrade from?
        - replaced gear is gone for good, right?
      no-to:
        - Can I keep my old bow as a spare after replacing it?
        - Can I switch back to the weapon that I replaced?
        - Does replaced equipment go back to the merchant deck?
        - Do I get a refund for gear that I replace?
        - I bought a better bow for the same slot. Can I stash the starter in my backpack?
        - Is there an inventory for gear that I am no longer using?
        - Can I swap between my old and new spear from fight to fight if they share a slot?
        - Can I hang on to unequipped armour for later?
        - Can I re-equip my original weapon if I don't like the one that replaced it?
        - I bought a better bow. Can I keep the old one as a spare?
        - Can I keep my old bow as a spare when I buy one for the same slot?
        - I bought a better bow for the same slot. Can I keep the old one as a spare?
      open:
        - What happens to my old weapon when I buy a new one?
        - Where does replaced armour go?
        - What do I do with my starter bow after getting a better one?
    two-ranged-weapons:
      says: >-
        A hunter may have more than one ranged weapon equipped if their arcs differ. Each ranged attack uses just one of
        them, of her choice.
      sources: ["base/Equipment; Ranged Attack"]
      yes-to:
        - Can I have two ranged weapons?
        - Can I carry a bow and a sling if they use different slots?
        - Do I choose which ranged weapon to use for each attack?
        - Can my guy hold two bows if they go in different positions?
      no-to:
        - Can I add the dice of two weapons together in one attack?
        - Does switching between my equipped weapons cost an action?
        - Am I limited to a single ranged weapon?
        - Do I have to spend an action to change from my bow to my sling?
        - Can I fire both my equipped bows together as one attack?
      open:
        - Which weapon do I shoot with if I have two?
      rests-on: [attack.ranged]
    stays-in-play:
      says: >-
        Equipped weapons and armour lie round the profile card, outside the action deck. They are not drawn, spent by
        use or discarded for damage.
      sources: ["base/Equipment; Hunters And Suffering Damage"]
      yes-to:
        - Is my weapon always available?
        - Do I keep my equipment between encounters?
        - Does my gear just stay face up on the table all game?
      no-to:
        - Do I shuffle my weapons into my action deck?
        - Is my weapon discarded after an attack?
        - Can I discard equipment to pay for damage?
        - Does equipment count towards my deck size?
        - Do weapons break or wear out?
        - Do I have to draw my bow before I can use it?
        - Does my spear card go in with the cards that I shuffle?
        - Can I lose my armour card when I take a big hit?
    miscellaneous:
      says: >-
        A miscellaneous item does whatever its text says. One with an arc is equipped round the profile card. The
        merchant step puts bought miscellaneous cards into the action deck, which is taken to mean those with no arc.
      sources: ["base/Miscellaneous; Equipment; 3. Merchant Step"]
      open:
        - How do miscellaneous items work?
        - Do misc items go in my deck or next to my profile?
        - Where do I put a potion that I bought?
        - What do I do with a miscellaneous card from the merchant?
        - Does a miscellaneous item take an equipment slot?
        - I bought a healing potion. Does it get shuffled in or sit on the table?
        - Where do the odds and ends from the shop go?
      rests-on: [campaign.deck-limit]
    weapon-card:
      says: >-
        A weapon's card shows its range in squares, its attack dice, its critical hit effect, its number of modification
        slots, and the symbol that ammunition must match.
      sources: ["base/Weapons"]
      open:
        - How do I read a weapon card?
        - What do the icons on my bow mean?
        - What are the numbers on a weapon?
        - What information is printed on a weapon card?
        - Where do I see a weapon's dice and mod slots?
        - What do the coloured squares on my spear card stand for?
        - What are all these symbols on my sling?
    sharpshot-bow:
      says: An attack with the Sharpshot Bow that the base rulebook pictures takes both of the hunter's actions.
      sources: ["base/Components"]
      yes-to:
        - Does the Sharpshot Bow cost two actions?
        - Does firing the Sharpshot Bow take my whole activation?
        - sharpshot bow eats both actions, right?
      no-to:
        - Can I sneak and fire the Sharpshot Bow with my two normal actions?
        - Is a Sharpshot Bow attack a single action?
        - Can I move and then shoot the Sharpshot Bow with just my usual two actions?
        - Does the Sharpshot Bow leave me an action to move afterwards?
        - The Sharpshot Bow says it takes two actions. Can I still move that turn?
      open:
        - How many actions does the Sharpshot Bow use?
    shadow-rattler:
      says: >-
        The Shadow Rattler, as the base rulebook pictures it, lets its hunter discard the top card of her deck in place
        of an ammunition card.
      sources: ["base/Beginning The Game"]
      yes-to:
        - Can I fire the Shadow Rattler without ammo in hand?
        - Is discarding from the deck optional with the Shadow Rattler?
      no-to:
        - Does the Shadow Rattler always need an ammunition card?
      open:
        - How does the Shadow Rattler work?
        - What do I discard to shoot the Shadow Rattler?
    hoarders-satchel:
      says: The Hoarder's Satchel raises its hunter's hand size by one, so she draws up to six instead of five.
      sources: ["base/Miscellaneous; Hunter Activation Step"]
      yes-to:
        - Do I draw up to six cards with the Hoarder's Satchel?
        - Does the satchel increase my hand size?
      no-to:
        - Does the Hoarder's Satchel raise my deck limit?
      open:
        - What does the Hoarder's Satchel do?
        - What is my hand limit with the satchel?
equipment.armour:
  rule: >-
    Only equipment with the armour symbol gives an evade roll. Its card shows the dice for that roll, and what a
    critical hit does.
  source: base/Armour
  stated: true
  points:
    overview:
      open:
        - How does my hunter's armour work?
        - What does an armour card do?
        - How do I read my outfit's card?
        - What is my outfit actually good for?
        - What do I gain from buying better armour?
    gives-dice:
      says: >-
        A hunter's armour card shows the dice of her evade roll, which she rolls against each attack. It takes off no
        fixed amount of damage unless its text says so.
      sources: ["base/Armour; Resolving Attack Actions"]
      yes-to:
        - Do my evade dice come from my armour card?
        - Can I use my armour against every attack in a turn?
        - Does a better outfit change the dice that I defend with?
      no-to:
        - Does my hunter's armour subtract a flat amount like a machine's?
        - Does my armour get used up when I'm hit?
        - Does better armour add cards to my deck?
        - Does my outfit soak a set number of damage without rolling?
        - Does my armour wear out after blocking a few hits?
      open:
        - Which dice do I roll to defend?
        - Where do I find how many evade dice I have?
        - What are the dice on my armour for?
        - How many dice do I throw when a robot hits me?
      rests-on: [enemy.evade]
    needs-the-symbol:
      says: Only equipment with the armour symbol can be used for an evade roll.
      yes-to:
        - Does an item need the armour symbol to give evade dice?
      no-to:
        - Can I use my weapon's dice to evade?
        - Can I block with my spear?
        - Can equipment without the armour icon be used for an evade roll?
        - Can I parry with my melee weapon's dice?
        - Do I add my bow's dice to my defence roll?
      open:
        - What does the armour symbol on an equipment card mean?
    critical:
      says: >-
        A critical hit on an evade roll gives whatever the armour card lists for it, which may be a number taken off the
        damage, an effect, or both.
      sources: ["base/Armour; Resolving Attack Actions"]
      yes-to:
        - Do crits count on an evade roll?
        - Does my armour have its own critical effect?
      no-to:
        - Does a crit on defence automatically block the whole attack?
        - Do I use my weapon's critical effect when evading?
      open:
        - What does a critical hit do on an evade roll?
        - What does the crit symbol on my armour mean?
      rests-on: [enemy.evade]
equipment.modifications:
  rule: >-
    A coil fits only a weapon, and a weave only armour. The item must be equipped and have a slot free, and cannot
    carry two modifications of one name, whatever their colours. During an encounter they can be changed only as
    their owner's activation begins, and otherwise at any time.
  source: base/Modifications
  stated: true
  points:
    overview:
      open:
        - How do modifications work?
        - What are coils and weaves?
        - How do I attach a mod?
        - What are the rules for upgrading gear with mods?
        - I bought a coil. What do I do with it?
        - How do I socket upgrades into my bow or outfit?
        - mods explained?
        - I pulled a weave out of the salvage deck. How is it used?
        - What are the restrictions on fitting attachments to gear?
    coil-or-weave:
      says: Coils attach only to weapons, and weaves only to armour.
      yes-to:
        - Are coils only for weapons?
        - Do weaves go on armour?
        - Can I put a coil on a melee weapon that has a slot?
        - Can a coil go on my sling if it has a free slot?
      no-to:
        - Can I put a coil on my armour?
        - Can a weave go on a bow?
        - Can any mod go on any item?
        - Can I slot a weave into my spear?
        - Will a damage coil fit on my outfit?
        - Can I stick a coil on my armor?
      open:
        - What is the difference between a coil and a weave?
        - Which kind of mod goes on weapons and which on outfits?
    slots:
      says: An item holds only as many modifications as the slot number on its card, and must be equipped to take any.
      sources: ["base/Modifications; Weapons; Armour"]
      yes-to:
        - Is there a limit to the mods on one weapon?
        - Can I attach two different mods to an item with two slots?
        - Does an item need a free slot to take a coil?
        - Do I have to take a coil off a full weapon to fit a new one?
      no-to:
        - Can I attach more mods than the item has slots?
        - Can I put a coil on a weapon with no slots?
        - Can I mod an item that is not equipped?
        - My bow shows one slot. Can I squeeze a second coil on?
        - Can I load as many upgrades onto my spear as I own?
      open:
        - How many modifications can a weapon hold?
        - What is the slot number on my armour for?
        - How many weaves fit on one outfit?
    same-name:
      says: One item cannot hold two modifications with the same name, even if their text boxes differ in colour.
      yes-to:
        - Must the mods on one item all have different names?
        - Do mods of different colours with one name count as duplicates?
        - Do two coils on one bow have to be differently named?
        - Is a purple coil the same mod as a green one of that name for the duplicate rule?
        - Is there a rule against two copies of a mod on one item?
      no-to:
        - Can I put two of the same coil on one weapon?
        - Can I stack two Resist Melee weaves on my armour?
        - Can I attach a green and a blue version of the same mod to one item?
        - Do identical modifications stack on one piece of gear?
        - My bow has two slots and I own two Damage Coils. Can I fit both on it?
        - Can I double up identical weaves on one outfit?
        - Does a different rarity let me put the same named coil on a weapon twice?
        - duplicate mods on same weapon allowed?
        - Can a common and a rare Handling Coil share a weapon?
        - Can I fill both sockets of my spear with matching coils?
        - Can I put two of the same weave on my armour if it has two slots?
        - Can I put two Resist Melee weaves on the same armour if they're different rarities?
    same-name-elsewhere:
      says: >-
        The ban on modifications of the same name applies to each item by itself, so two different weapons may each
        carry a copy.
      yes-to:
        - Can I have the same coil on two different weapons?
        - Can my bow and my spear each have a Handling Coil?
        - May I own two copies of one mod?
        - I have two Damage Coils. Can one go on my bow and the other on my spear?
      no-to:
        - Is the duplicate mod limit per hunter?
        - Am I limited to one copy of a coil across all my weapons?
        - Does a coil on my bow stop me fitting an identical one to my sling?
    when:
      says: >-
        Modifications may be attached, removed or moved at any time outside an encounter. During one, that is allowed
        only at the start of their owner's activation, and is not an action.
      yes-to:
        - Can I swap mods during an encounter?
        - Can I move a coil to another weapon?
        - Can I remove a modification once it is attached?
        - Can I rearrange my mods freely at the campfire?
        - I looted a coil last turn. Can I fit it at the start of my next go?
        - Can I shift my coil from the bow to the spear as my turn begins?
        - Is it free to refit my coils at the beginning of my activation?
        - I have already sprinted this turn. Is it too late to change my coils?
        - Can I switch mods around between fights?
        - can i equip mods mid hunt
        - Can I swap a coil to a different weapon in the middle of an encounter?
        - can i swap my coils around mid encounter
        - Can I move a coil from one bow to the other in the middle of an encounter?
        - Can I move an upgrade from one weapon to another in the middle of a fight?
      no-to:
        - Are modifications permanent?
        - Does changing a mod cost an action?
        - Can I move a coil between my two attacks?
        - Can I swap a weave when an enemy attacks me?
        - Can I slot in a coil the moment that I loot it, halfway through my turn?
        - Do I have to wait for the campfire to attach a mod?
        - Is a weave stuck on my outfit forever once it is fitted?
        - Can I rearrange my mods during another player's turn?
        - Is a coil destroyed when I unsocket it?
        - Can I move a coil onto my weapon after seeing the dice?
      open:
        - When can I change my modifications?
        - At what point in a fight am I allowed to equip a weave?
    kept:
      says: >-
        A hunter may take the modifications off an item before replacing it at the campfire. Any that are not attached
        wait with her salvage cards, outside her deck.
      yes-to:
        - Do I keep my mods when I replace a weapon?
        - Can I hold on to a mod that I have no slot for?
        - Can I transfer the weave from my old armour to the new one?
        - I am buying a new bow. Can I pull the coil off the old one first?
      no-to:
        - Are my coils lost along with the old weapon?
        - Do modifications go into my action deck?
        - Must I attach a mod as soon as I get it?
        - Do I have to throw away a weave when my slots are all full?
        - When I buy a new bow, do I lose the mods that were on the old one?
      open:
        - Where do I keep unused modifications?
        - Where do spare coils live when they aren't fitted?
    only-that-item:
      says: >-
        A modification upgrades only the item that it is attached to, and stays there after use. A Handling Coil, for
        one, rerolls a die only in attacks with its own weapon.
      yes-to:
        - Does a coil work on every attack with its weapon?
        - Does a mod have to be attached to have any effect?
      no-to:
        - Does the coil on my bow help my spear attacks?
        - Is a coil discarded after I use it?
        - Do unattached mods give their bonus?
        - Is a mod a one-shot consumable?
        - Does one coil boost all of my weapons?
        - Does a weave work while it is just sitting with my loot?
      open:
        - What does the Handling Coil do?
attack.critical:
  rule: >-
    For each critical hit that she rolls, the attacker takes either her weapon's critical effect or her
    ammunition's. She may mix them, or take one several times, though a condition never stacks.
  source: base/Performing A Ranged Attack
  stated: true
  points:
    overview:
      open:
        - How do critical hits work?
        - What happens when I roll a crit?
        - What does the critical symbol on the dice do in an attack?
        - How do I resolve crits on my attack roll?
        - What does the exclamation face on the dice do when I shoot?
        - I got the special symbol on my attack dice. Now what?
        - crits explained?
        - What is the triangle side of the die for when attacking?
        - Can someone explain how critical results are spent?
        - What does the crit symbol on the attack dice do?
    one-or-the-other:
      says: >-
        Each critical hit rolled buys one critical effect, the weapon's or the ammunition's, as the attacker chooses.
      yes-to:
        - Do I choose between the weapon's crit and the ammo's crit?
        - Can I use the arrow's critical effect instead of the bow's?
        - Do I need two crits to get both the weapon and the ammo effect?
        - Is it one effect per crit symbol, bow or arrow?
        - Can I decide after rolling whether the crit goes to the weapon or the ammo?
        - Do I have to pick just one card's effect for a single critical?
        - Can I take the bow's extra damage rather than the arrow's effect on my crit?
      no-to:
        - Does one crit trigger both my weapon and my ammunition?
        - Do I add the bow's and the arrow's critical damage together for a single crit?
        - Must I always take the weapon's critical effect?
        - I rolled a single crit. Do I get the bow's bonus and the arrow's fire together?
        - Does the ammo's crit effect override the weapon's, with no choice?
        - Does a lone critical activate every crit box that I have?
        - one crit, both effects?
        - When I roll one crit, do I get both the bow's effect and the arrow's effect?
      open:
        - Which critical effect do I use, the weapon's or the ammo's?
        - Who picks the crit effect?
        - My bow and my arrow both list a crit effect. Which one applies?
        - I rolled the weird symbol instead of dots. What does it do?
    several:
      says: >-
        Every critical hit in an attack counts separately, and the attacker may mix her weapon's and ammunition's
        effects or take the same one again.
      yes-to:
        - Do multiple crits stack?
        - Can I use the same critical effect twice?
        - I rolled two crits. Can I spend one on the bow and one on the arrow?
        - Do two critical symbols give the bonus damage twice?
        - I threw three crit symbols. Can I take the +2 damage three times?
        - Does each critical face trigger an effect of its own?
        - Can I split my criticals between the weapon and the ammo?
        - double crit = double bonus?
        - Can I put both of my crits into the arrow's bonus damage?
        - Do the bonuses from several criticals add up?
        - I rolled two crits. Can I pick the same effect twice?
        - Can I take one crit from my bow and the other from the arrow?
        - rolled 2 crits can i take the same effect twice
        - I got two of the special symbols. Can I take the same bonus twice?
      no-to:
        - Is there a limit of one critical hit per attack?
        - Must all my crits come from the same card?
        - Do I have to pick a different effect for each crit?
        - Are extra crits after the first one wasted?
        - Can each crit effect be used only once per shot?
        - Is there a cap on how many crits count in one roll?
        - With two crits, do I have to use one on the bow and one on the arrow?
      open:
        - What happens if I roll more than one critical?
        - I rolled two criticals on one shot. How do I spend them?
        - I rolled two crits. Can I take the same effect twice, or one from the bow and one from the arrow?
    what-it-gives:
      says: >-
        A critical hit gives all the damage and effects listed beside the critical symbol on the chosen card. The rules
        give it no damage of its own.
      sources: ["base/Performing A Ranged Attack; Weapons; Ammunition"]
      yes-to:
        - Do I get both the damage and the effect listed for one crit?
        - Does the damage of a crit depend on my card?
        - Is critical damage added to the pips?
        - My arrow's crit line shows 1 and a flame. Do I get both for one crit?
      no-to:
        - Does a critical hit double my damage?
        - Does the crit face have a fixed damage value?
        - Do I roll an extra die for every crit?
        - Is a critical an automatic kill?
        - Does the crit face count as a pip on top of its effect?
        - Do critical dice explode and get rolled again?
        - Is a crit always worth 2 damage?
        - Is a crit worth any damage on its own?
      open:
        - How much damage is a crit worth?
        - What does the number next to the critical symbol mean?
        - How much does the crit side of the die add to my total?
    needs-a-crit:
      says: >-
        What a weapon or ammunition card lists beside its critical symbol happens only when a critical hit is rolled and
        spent on it.
      sources: ["base/Performing A Ranged Attack; Weapons; Ammunition"]
      yes-to:
        - Do I need to roll a crit to get the effect next to the critical symbol?
        - Is a condition in the crit box applied only on a critical?
        - Does the bonus in my bow's crit line depend on rolling that symbol?
      no-to:
        - Does the effect in the critical box happen on every hit?
        - Do I get the crit bonus damage without rolling the symbol?
        - The flame is printed next to the crit icon on my arrow. Does it ignite without a crit?
        - I rolled only pips. Can I still use the critical effect?
      open:
        - When does the effect beside the crit icon apply?
    conditions:
      says: >-
        Several critical hits may be spent on one effect, but a target never gains a condition that it already has, so a
        second Fire, Freeze or Shock adds no token.
      sources: ["base/Performing A Ranged Attack; Enemies And Conditions"]
      yes-to:
        - Is a second crit on the same condition wasted?
        - Can two crits inflict two different conditions?
        - Can one crit give Shock from my weapon and another Fire from my arrow?
      no-to:
        - Do two crits give two Fire tokens?
        - Can I freeze a machine twice with a double critical?
        - Can I stack Shock by rolling several crits?
        - I rolled a pair of crits with a fire arrow. Does the machine burn twice as much?
      rests-on: [enemy.conditions]
    armour-applies:
      says: >-
        Critical damage is added to the attack's total before an alert enemy's armour comes off, so it does not bypass
        armour unless a card says so.
      yes-to:
        - Does armour reduce critical damage too?
        - Is crit damage added before armour is subtracted?
        - Do I lump crit bonus and pips together and then take off armour?
      no-to:
        - Do critical hits always ignore armour?
        - Does crit damage go straight to the machine's HP?
        - Is armour subtracted separately from each critical?
        - Does a crit punch straight through the Sawtooth's plating?
        - Does bonus damage from a crit bypass armour?
      rests-on: [attack.armour]
    melee:
      says: >-
        A melee attack can score critical hits too. It uses no ammunition, so each gives the melee weapon's own critical
        effect.
      sources: ["base/Performing A Melee Attack; Performing A Ranged Attack"]
      yes-to:
        - Can melee attacks crit?
        - Do I use my spear's critical effect in melee?
        - Does the crit face do anything when I stab with my spear?
      no-to:
        - Can I use an arrow's crit effect on a melee attack?
        - Are critical hits only for ranged attacks?
        - Do I need an ammo card to benefit from a critical in close combat?
      open:
        - Which crit effect does a melee attack use?
      rests-on: [attack.melee]
attack.reroll:
  rule: >-
    An attacker who is allowed a reroll makes it once, naming all the dice for it together, before she resolves any
    critical hits.
  source: base/Performing A Ranged Attack
  stated: true
  points:
    overview:
      open:
        - How do rerolls work?
        - What are the rules for rerolling attack dice?
        - When do I reroll during an attack?
        - My card lets me roll again. How is that done?
        - reroll rules?
        - What are the limits on rethrowing dice in an attack?
    all-at-once:
      says: A reroll is made only once, with all its dice chosen together, and the new results stand.
      yes-to:
        - Do I have to pick all the dice to reroll at the same time?
        - Must I keep the result of a reroll?
        - Am I stuck with a worse second roll?
        - Do I have to take the new result even if it is lower?
        - Must I declare every die that I am rethrowing up front?
        - second roll is final, right?
        - Is there a limit to how often one die can be rerolled?
      no-to:
        - Can I reroll dice one at a time?
        - Can I reroll a reroll?
        - Can I reroll one die, look at it and then reroll another?
        - Can I go back to my first roll if it was better?
        - My reroll came up blank again. Can I throw that die a third time?
        - Can I keep the better of the two rolls?
        - I may reroll two dice. Can I do one and see before picking the other?
        - Can I keep rerolling until I like the result?
        - Can I use reroll two dice on the same die twice?
        - I re-rolled one attack die and it was still bad. Can I now re-roll the others?
        - I had a reroll, so I rerolled one die, saw it was bad and wanted to reroll another. Is that allowed?
        - I rerolled one die with my coil and it was still bad. Can I now reroll the others?
      open:
        - How many times can I reroll?
        - Are rerolled dice thrown together or one by one?
    needs-a-card:
      says: Attack dice may be rerolled only when a card or trait allows it, such as Intuition or a Handling Coil.
      sources: ["base/Performing A Ranged Attack; Modifications"]
      yes-to:
        - Do I need a card or ability to reroll?
        - Can a coil give me a reroll?
        - Do rerolls only come from specific cards or traits?
      no-to:
        - Does every attack get a free reroll?
        - Can I always reroll blank dice?
        - Can I spend glory to reroll?
        - I whiffed completely. Can I just roll again?
        - Can I discard any card to get a do-over on my dice?
      open:
        - How do I get a reroll?
    before-criticals:
      says: >-
        A reroll comes after seeing the dice and before critical hits are resolved, so only the critical hits that show
        afterwards count.
      yes-to:
        - Does a crit on a rerolled die count?
        - Can I see my roll before deciding which dice to reroll?
        - My rethrown die came up as a critical. Can I use it?
      no-to:
        - Can I use a critical and then reroll that die?
        - Do I keep the crit effect of a die that I reroll?
        - Can I cash in a crit and then throw that same die again for more?
      open:
        - Do rerolls come before or after critical hits?
    two-sources:
      says: >-
        The base rulebook allows a reroll only once, with all its dice picked together. It does not say how two reroll
        cards combine, and the plain reading is one joint reroll.
      open:
        - Can I use two reroll effects on the same attack?
        - Do rerolls from different cards stack?
        - I have a Handling Coil and Intuition. Do I get both rerolls?
        - How do multiple reroll abilities combine?
        - Can a second card reroll the same die again?
        - Both my coil and an ability give a reroll. How do they work together?
    intuition:
      says: >-
        Intuition, as the base rulebook pictures it, is discarded to reroll as many dice as its player likes in one
        attack or evade roll.
      yes-to:
        - Can Intuition reroll evade dice?
        - Can Intuition reroll all my dice?
      no-to:
        - Is Intuition limited to one die?
        - Is Intuition only for attacks?
      open:
        - What does the Intuition card do?
attack.area-dice:
  rule: >-
    An area effect's dice are rolled afresh for each enemy that it catches. No card adds dice or effects to it
    unless the card says so, and one area effect never sets off another.
  source: base/Area Of Effect (AOE)
  stated: true
  points:
    overview:
      open:
        - How are area of effect dice rolled?
        - What do the dice after the AOE symbol mean?
        - How much damage does my blast do to the other enemies?
        - My bomb has a burst icon with a die next to it. What do I roll?
        - How do I work out the splash damage from my sling?
        - aoe dice how
        - How is the damage figured for the machines around my target?
    each-enemy:
      says: >-
        Dice shown after the area symbol are rolled separately for each enemy caught, and each roll's damage and
        critical hits apply to that enemy alone.
      yes-to:
        - Do I roll AOE dice separately for each enemy?
        - Can I score a critical hit on an area roll?
        - My bomb catches three other machines. Do I roll three times?
        - My blast catches two Watchers beside the target. Does each get its own roll?
        - Can the machines in one explosion take different amounts of damage?
        - separate aoe roll per machine, right?
        - Do I have to roll again for every extra enemy that the bomb hits?
      no-to:
        - Do I roll once for everything in the blast?
        - Do enemies in the AOE take the same damage as the main target?
        - Is splash damage divided among the enemies?
        - Can I throw the splash die once and apply it to all of them?
        - Do I reuse my main attack roll for the neighbouring machines?
        - Does a crit on one machine's splash roll apply to the others too?
        - Do I share one splash total out between the enemies as I like?
      open:
        - Is it one roll for the whole area or one per machine?
        - How many times do I roll the blast dice with four robots in the area?
        - Three machines are caught in my blast. Do I roll once for all of them or separately?
        - Do I roll the splash damage once or separately for each machine?
        - With an AOE, do I roll once for everything or separately for each machine?
    nothing-added:
      says: >-
        An area effect uses only what is printed after its symbol. Weapons, coils, ammunition, abilities and interrupts
        add no dice or effects to it unless they say so.
      yes-to:
        - Does the AOE use only the dice next to its symbol?
        - Is the splash only what is printed after the burst icon?
      no-to:
        - Do I add my weapon dice to the AOE roll?
        - Does my damage coil boost splash damage?
        - Does an ability card's bonus apply to the area effect?
        - Does the main attack's Fire spread to everything in the blast?
        - Do my sling's own dice count against the machines caught in the splash?
        - Can I pump up the explosion with an ability card that doesn't mention AOE?
        - Does my damage coil add to the splash damage on the other machines as well?
      open:
        - Which dice do I roll for the splash?
    no-chain:
      says: An area effect never sets off another area effect.
      yes-to:
        - Does the blast stop after one area effect?
      no-to:
        - Can an AOE trigger another AOE?
        - Can explosions chain from one machine to the next?
        - I rolled a crit on the splash dice. Does that start a new blast?
        - Can area attacks cause a chain reaction?
        - Does a machine hit by my splash splash its own neighbours in turn?
        - Can one bomb cascade across the whole herd from blast to blast?
enemy.special-actions:
  rule: >-
    A special action on a behaviour card is carried out in full as its text says, if it can be, before the enemy
    goes on.
  source: base/Special Actions
  stated: true
  points:
    overview:
      open:
        - What is a special action on a behaviour card?
        - How do I resolve a text box on an enemy's card?
        - How do machines' special actions work?
    in-full:
      says: >-
        An enemy carries out the whole text of a special action when it reaches it, and only then goes on with its
        behaviour card.
      yes-to:
        - Do I finish a special action before the enemy's next action?
        - Does the enemy continue its card after a special action?
        - After the text box on its card, does the robot go on to the next step?
      no-to:
        - Does a special action replace the rest of the behaviour card?
        - Can the players choose to ignore an enemy's special action?
        - Can we resolve only half of the written ability on a machine's AI card?
      open:
        - When is a machine's special action resolved?
    if-able:
      says: A special action that the enemy is unable to carry out is passed over, and its activation goes on.
      yes-to:
        - Is an impossible special action skipped?
        - Does the machine carry on if its special action has no target?
      no-to:
        - Does the activation end when a special action is impossible?
        - Do I draw another card if the special action has no effect?
      open:
        - What if an enemy is unable to do its special action?
salvage.resources:
  rule: >-
    Most salvage cards are resources, such as metal shards and blaze. They pay a merchant, and some ammunition and
    abilities let her discard them to strengthen an attack.
  source: base/Resources
  stated: true
  points:
    overview:
      open:
        - What are resources for?
        - What do I do with salvage cards?
        - How are metal shards and blaze used?
        - What kinds of card are in the salvage deck?
        - What is all this scrap that I keep looting good for?
        - What do I do with sparker and chillwater cards?
        - Where does the blaze for a fire arrow get paid from?
    money:
      says: >-
        Resource cards such as metal shards and blaze are what hunters pay the merchant with in the base campaign. They
        score no victory points, and narrative mode has no merchant.
      sources: ["base/Resources; 3. Merchant Step", "nora/Narrative Scenarios"]
      yes-to:
        - Are metal shards the game's money?
        - Do I use salvage to buy things?
      no-to:
        - Are leftover resources worth victory points?
        - Does salvage count as glory?
        - Do hoarded shards add to my final score?
        - Are there coins or gold in this game apart from salvage?
      open:
        - What do I spend shards on?
        - What is the currency in this game?
        - What do we use as cash at the shop?
        - What do I use for money at the shop?
      rests-on: [campaign.merchant, campaign.winner]
    powering-attacks:
      says: >-
        Some ammunition and abilities let a hunter discard a resource for an extra effect. That is her choice, and a
        resource does nothing in an attack unless such a card calls for it.
      yes-to:
        - Can I spend resources during an encounter?
        - Can I use a Freeze Bomb without discarding the resource?
        - Do I lose the blaze that I use to power an arrow?
        - Is discarding a resource for an ammo bonus optional?
        - Can I shoot the arrow plain and keep my blaze?
        - Is the chillwater used up when I pay for my bomb's bonus?
        - My Freeze Bomb says to discard chillwater. Can I still throw it if I have none?
      no-to:
        - Can I discard blaze to add Fire to any attack?
        - Do I need resources to fire ordinary ammunition?
        - Do I keep a resource after using it to boost an attack?
        - Do I have to own blaze to be allowed to shoot a fire arrow at all?
        - Can I burn a spare shard for extra damage on any shot?
      open:
        - What does the discard text with a resource icon on my ammo mean?
        - What is chillwater or sparker used for in combat?
        - My arrow says discard a sparker for an effect. Where does the sparker come from?
    kept:
      says: A hunter keeps her unspent resources from one encounter to the next, and may save them for a later merchant.
      sources: ["base/The Salvage Deck; 3. Merchant Step"]
      yes-to:
        - Do resources carry over between encounters?
        - Can I save my shards for a later merchant?
        - Do I keep unspent salvage after shopping?
        - Can I hoard my loot for the level 3 shop?
        - Do I bring leftover blaze into the next fight?
      no-to:
        - Do I have to spend all my salvage at the campfire?
        - Are leftover resources discarded after the merchant step?
        - Do my shards vanish when the next hunt starts?
        - Is salvage use it or lose it at each merchant?
      open:
        - What happens to salvage that I did not spend?
      rests-on: [campaign.merchant]
salvage.fate:
  rule: >-
    A fate card from the salvage deck is not kept. It is resolved, and then shuffled into that deck again.
  source: base/Fate Cards
  stated: true
  points:
    overview:
      open:
        - What is a fate card?
        - How do fate cards work?
        - What do I do with an event that turns up in the salvage deck?
        - I drew a loot card that is just text, not a resource. What is it?
    resolved-and-returned:
      says: >-
        A fate card drawn from the salvage deck is resolved in full, good or bad, and is then shuffled back into that
        deck.
      yes-to:
        - Do fate cards go back into the salvage deck?
        - Do I have to resolve a bad fate card?
        - Can the same fate card come up again?
        - Does a fate card take effect as soon as I loot it?
      no-to:
        - Can I keep a fate card for later?
        - Can I spend a fate card at the merchant?
        - Is a fate card removed from the game after use?
        - Can I hold a fate card and play it when it suits me?
        - Can I ignore a nasty fate card?
      open:
        - Where does a fate card go once it is resolved?
        - What do I do with a fate card that comes out of the salvage deck?
    no-replacement:
      says: >-
        A fate card is one of the salvage cards drawn, and the rulebook gives no replacement draw for it unless its own
        text does.
      yes-to:
        - Does a fate card count as one of my salvage draws?
        - Does a fate card use up my loot draw?
      no-to:
        - Do I draw another salvage card after a fate card?
        - Do I get a replacement when my loot is a fate card?
        - Do I keep drawing until I find a resource?
        - My kill gave me a fate card instead of loot. Do I redraw?
      open:
        - My only salvage was a fate card. What else do I get?
    trophy-shot:
      says: >-
        The fate card Trophy Shot! gives 1 glory if it was drawn for killing an enemy, and does nothing if it was drawn
        any other way. Narrative mode has no glory.
      sources: ["base/Fate Cards", "nora/Narrative Scenarios"]
      yes-to:
        - Does Trophy Shot give glory when drawn for a kill?
      no-to:
        - Does Trophy Shot work when I draw it from a machine corpse?
        - Do I get glory from Trophy Shot in the bonus salvage?
        - I drew Trophy Shot! from a corpse rather than from a kill. Do I get the glory?
      open:
        - What does Trophy Shot do?
        - What if I draw Trophy Shot without a kill?
setup.tiles:
  rule: >-
    The tiles are laid as the encounter's card shows, with their corner marks matching and the side for the number
    of players face up. One enemy goes on each spawn point, as that card says.
  source: base/Setting Up An Encounter
  stated: true
  points:
    overview:
      open:
        - How do I set up an encounter?
        - How do I lay out the map tiles?
        - How do I build the board from a tracking card?
        - What are the steps for preparing the playing area?
        - How do we put the map together for a hunt?
        - What do we do to get the table ready once the encounter is picked?
    which-side:
      says: >-
        Each tile has a side for 1-2 players and a side for 3-4, and all are laid with the side for the size of the
        party face up.
      yes-to:
        - Does the side of the tile depend on the player count?
        - Do three players use the 3-4 side?
        - Is the setup different for two players and for four?
        - Do we flip the boards over when playing with four?
        - Do two players use the side marked 1-2?
        - Does the map scale with the number of players?
      no-to:
        - Can we use either side of the tiles?
        - Do two players use the same tile side as four?
        - Can we mix 1-2 and 3-4 faces in one map?
        - Does it make no difference which face of a tile is up?
        - three players, use the 1-2 side?
        - Is the back of each tile just alternative artwork?
      open:
        - Which side of the tiles do we use?
        - Why are the tiles double-sided?
        - What do 1-2 and 3-4 on the tiles mean?
        - There are three of us. Which face of the map pieces goes up?
        - The tile number is the same on front and back. Which do we use?
        - Which side of the tiles do we use with three players?
        - The map tiles are printed on both sides. Which side do we use with three hunters?
        - The map tiles are printed on both sides. Which side do we use with three people?
    orientation:
      says: >-
        The tiles go exactly where the encounter's card shows them, each turned so that its corner mark lies as in the
        picture.
      yes-to:
        - Does the rotation of the tiles matter?
        - Must the corner markings match the card?
        - Do we have to copy the layout on the card exactly?
      no-to:
        - Can we arrange the tiles however we like?
        - Are the tiles placed at random?
        - Can we spin a map piece to get nicer patrol paths?
      open:
        - Which way round does each tile go?
        - What is the mark in the corner of a tile for?
        - How do I orient the map tiles?
        - How do I know which way is up on a map piece?
    spawn-points:
      says: >-
        Tiles have two kinds of spawn point. The encounter's card says which enemy starts on each kind, and one such
        enemy goes on every spawn point of that kind.
      sources: ["base/Setting Up An Encounter; Tracking Deck"]
      yes-to:
        - Do I put one machine on every matching spawn point?
        - Does the tracking card say which enemies to place?
        - Does every matching icon on the tiles get a robot?
      no-to:
        - Do we choose where the machines start?
        - Do I place one enemy per player on each spawn point?
        - Do two machines start on one spawn symbol?
        - Can we deploy the machines wherever we fancy?
      open:
        - How many enemies do I place?
        - Where do the machines start?
        - What do the two spawn symbols on the tiles mean?
        - How do I know how many Watchers to set up?
        - The card shows a Strider next to a symbol but no number. How many do I put out?
        - Where do the robot minis go at the beginning of a hunt?
    no-respawn:
      says: >-
        Enemies are placed only when the encounter is set up. No general rule brings in more, or brings back one that
        was killed or has left.
      yes-to:
        - Are all the enemies placed at the start of the encounter?
      no-to:
        - Do machines respawn?
        - Do new enemies arrive during an encounter?
        - Do spawn points produce reinforcements each round?
        - Do killed machines come back?
        - Do more robots keep showing up if we take too long?
        - Is there a second wave after we kill the first lot?
        - Does a dead Watcher get replaced at its spawn point?
        - Do new machines spawn partway through a fight?
    terrain-markers:
      says: >-
        If the encounter's card lists extra terrain, one marker goes on each square with the symbol that it names. Tall
        grass is printed on the tiles and needs none.
      sources: ["base/Terrain; Setting Up An Encounter; Tracking Deck"]
      yes-to:
        - Does the tracking card say where terrain tokens go?
        - Is tall grass printed on the tiles?
      no-to:
        - Do I need tokens for tall grass?
        - Can we put ruins and outcrops wherever we want?
        - Do I place terrain on symbols that the card does not list?
        - The tile has a terrain symbol that our card doesn't mention. Do we put a token there?
      open:
        - Where do the terrain markers go?
        - How do I know where to place rocky outcrops, ruins and corpses?
        - What are the small symbols on some squares for during setup?
