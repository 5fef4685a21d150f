// Which built-in symbols go well together. The judgements are model-labelled, from the drawings at card size.

function ids(list: string): readonly string[] {
  return list.trim().split(/\s+/);
}

/** The best known come first, so that the smallest decks suit the youngest players. The first theme is the default. */
export const THEMES = [
  {
    id: 'mixed',
    symbols: ids(`
      red-apple cat sun rocket butterfly umbrella turtle guitar pizza penguin anchor balloon elephant
      cactus crown dolphin lady-beetle banana light-bulb red-heart sailboat mushroom owl rainbow scissors
      ice-cream bicycle snowflake octopus carrot robot four-leaf-clover wrapped-gift flamingo cheese-wedge
      zebra hammer grapes crescent-moon fire-engine t-rex ghost soccer-ball old-key watermelon top-hat
      honeybee deciduous-tree pencil gem-stone drum doughnut spider trumpet fire kite panda
    `),
  },
  {
    id: 'animals',
    symbols: ids(`
      cat dog-face cow-face pig duck rabbit elephant lion frog turtle tropical-fish butterfly monkey horse
      giraffe zebra penguin panda bear rooster ewe mouse owl lady-beetle honeybee snail dolphin octopus
      crab fox tiger koala flamingo parrot hedgehog snake baby-chick bat peacock jellyfish spider swan
      shark crocodile chipmunk sloth skunk squid shrimp bug eagle otter turkey blowfish scorpion t-rex
      unicorn spiral-shell
    `),
  },
  {
    id: 'food',
    symbols: ids(`
      red-apple banana grapes watermelon carrot pizza ice-cream cheese-wedge strawberry bread broccoli
      cookie glass-of-milk cherries pineapple pear birthday-cake hamburger doughnut ear-of-corn mushroom
      lollipop lemon tangerine kiwi-fruit sandwich spaghetti rice-ball cooking french-fries chocolate-bar
      avocado popcorn pretzel eggplant croissant hot-pepper hot-dog cucumber onion peanuts chestnut
      coconut melon pancakes waffle taco steaming-bowl cut-of-meat candy cupcake custard honey-pot
      hot-beverage dango beverage-box curry-rice teapot
    `),
  },
  {
    id: 'things-that-go',
    symbols: ids(`
      automobile bus locomotive airplane bicycle tractor helicopter sailboat rocket fire-engine police-car
      bullet-train ship ambulance motor-scooter kick-scooter skateboard articulated-lorry racing-car canoe
      sled tram aerial-tramway auto-rickshaw satellite shopping-cart parachute roller-skate flying-saucer
      manual-wheelchair vertical-traffic-light fuel-pump ferris-wheel anchor
    `),
  },
  {
    id: 'first-words',
    symbols: ids(`
      cat dog-face red-apple banana automobile soccer-ball duck house star teddy-bear running-shoe baby
      balloon sun crescent-moon deciduous-tree tropical-fish books bed spoon glass-of-milk cookie bus
      airplane locomotive cow-face pig rabbit elephant frog chair door bathtub toothbrush t-shirt
      billed-cap jeans ear foot mouth cloud umbrella tulip butterfly bread carrot strawberry birthday-cake
      ice-cream sailboat bicycle drum crayon red-heart television telephone rainbow bucket monkey
    `),
  },
  {
    id: 'nature',
    symbols: ids(`
      sun crescent-moon cloud rainbow deciduous-tree tulip mushroom maple-leaf snowflake fire butterfly
      lady-beetle cactus star sunflower droplet palm-tree four-leaf-clover volcano high-voltage honeybee
      snail frog owl hedgehog seedling cherry-blossom rock wood tornado spiral-shell spider-web chestnut
      globe-showing-europe-africa ringed-planet
    `),
  },
  {
    id: 'play',
    symbols: ids(`
      soccer-ball teddy-bear balloon kite drum guitar robot puzzle-piece game-die basketball trumpet
      crayon skateboard roller-skate bicycle video-game crown trophy microphone american-football
      ping-pong bowling boxing-glove ice-skate sports-medal yo-yo sled wrapped-gift circus-tent
      ferris-wheel clown-face bullseye headphone
    `),
  },
  {
    id: 'home',
    symbols: ids(`
      house bed chair spoon television telephone bathtub toothbrush old-key light-bulb scissors t-shirt
      umbrella door pencil books dress jeans running-shoe billed-cap scarf gloves socks backpack bucket
      broom ladder hammer teapot candle watch laptop basket camera toilet sunglasses locked
    `),
  },
] as const;

/** At most one of a group is dealt into a deck: they share colour and outline, or their name. */
export const LOOK_ALIKES: readonly (readonly string[])[] = [
  ids('cat dog'),
  ids('dog dog-face'),
  ids('cow zebra'),
  ids('cow cow-face'),
  ids('bear teddy-bear'),
  ids('t-rex dragon'),
  ids('bird parrot'),
  ids('bus taxi'),
  ids('hut house'),
  ids('trumpet saxophone'),
  ids('magnifying-glass-tilted-left bomb'),
  ids('blossom sunflower'),
  ids('tangerine jack-o-lantern'),
  ids('bell money-bag'),
];

/** Never dealt, but there to be picked: those that are hard to name when turned, and those that fall into pieces. */
export const UNCLEAR = ids(`
  artist-palette baby-bottle bird eye hut ice no-entry yin-yang thumbs-up water-wave alien-monster
  musical-keyboard alarm-clock musical-notes paw-prints red-exclamation-mark red-question-mark snowman castle spouting-whale
`);
