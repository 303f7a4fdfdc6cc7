/** A picture: its file in `masks/`, and what it shows. */
export type Subject = readonly [file: string, en: string, zh: string];

export const PER_CHAPTER = 12;

/** In the order of play: small shapes first, as few arrows make a search short. */
export const SUBJECTS: readonly Subject[] = [
  ['heart', 'Heart', '爱心'],
  ['moon', 'Moon', '月亮'],
  ['key', 'Key', '钥匙'],
  ['star', 'Star', '星星'],
  ['pine', 'Pine tree', '松树'],
  ['umbrella', 'Umbrella', '雨伞'],
  ['cup', 'Cup of tea', '热茶'],
  ['notes', 'Music', '音符'],
  ['house', 'House', '小屋'],
  ['mushroom', 'Mushroom', '蘑菇'],
  ['apple', 'Apple', '苹果'],
  ['gift', 'Present', '礼物'],

  ['carrot', 'Carrot', '胡萝卜'],
  ['cherries', 'Cherries', '樱桃'],
  ['ice-cream', 'Ice cream', '冰淇淋'],
  ['cactus', 'Cactus', '仙人掌'],
  ['tulip', 'Tulip', '郁金香'],
  ['sun', 'Sun', '太阳'],
  ['watermelon', 'Watermelon', '西瓜'],
  ['flower', 'Flower', '小花'],
  ['strawberry', 'Strawberry', '草莓'],
  ['pineapple', 'Pineapple', '菠萝'],
  ['cupcake', 'Cupcake', '纸杯蛋糕'],
  ['teapot', 'Teapot', '茶壶'],

  ['fish', 'Fish', '小鱼'],
  ['turtle', 'Turtle', '乌龟'],
  ['cat', 'Cat', '小猫'],
  ['duck', 'Duck', '小鸭'],
  ['rabbit', 'Rabbit', '兔子'],
  ['whale', 'Whale', '鲸鱼'],
  ['snail', 'Snail', '蜗牛'],
  ['crab', 'Crab', '螃蟹'],
  ['butterfly', 'Butterfly', '蝴蝶'],
  ['elephant', 'Elephant', '大象'],
  ['penguin', 'Penguin', '企鹅'],
  ['owl', 'Owl', '猫头鹰'],

  ['anchor', 'Anchor', '船锚'],
  ['aeroplane', 'Aeroplane', '飞机'],
  ['rocket', 'Rocket', '火箭'],
  ['sailboat', 'Sailing boat', '帆船'],
  ['car', 'Car', '汽车'],
  ['lighthouse', 'Lighthouse', '灯塔'],
  ['robot', 'Robot', '机器人'],
  ['planet', 'Planet', '行星'],
  ['submarine', 'Submarine', '潜水艇'],
  ['balloon', 'Hot-air balloon', '热气球'],
  ['train', 'Steam train', '火车'],
  ['castle', 'Castle', '城堡'],
];

const [EASIEST, HARDEST] = [1.6, 11];

/** The search effort of the level at an index. It climbs slowly at first. */
export function effortAt(index: number): number {
  const progress = index / (SUBJECTS.length - 1);
  return EASIEST + ((HARDEST - EASIEST) * progress * (1 + progress)) / 2;
}

/** None before the last chapter, and there one, two and three, four times each. */
export function trapsAt(index: number): number {
  return Math.max(0, Math.floor((index - 3 * PER_CHAPTER) / 4) + 1);
}
