import { defineText, plural } from '../../services/settings/language';

export const useCampaignText = defineText(
  {
    names: {
      flight: 'Flight',
      pictures: 'Pictures',
      masters: 'Masters',
      dial: 'Dial',
      dense: 'Dense boards',
    },
    about: {
      flight: 'Small boards on which order is everything. A new rule comes in most chapters.',
      pictures:
        'Find the arrows that can fly, and take your time. Only the last chapter has traps.',
      masters: 'New rules and deep traps, best met after Flight. No level needs a guess.',
      dial: 'Turn the board to free the pieces. There are no dead ends: the art is in few turns.',
    },
    level: (name: string) => `Level ${name}`,
    chapter: (number: number) => `Chapter ${number}`,
    opensAfter: (count: number) => `${plural(count, 'more star')} to open`,
    notOpen: 'Preview: earns no stars',
    noStarsYet: 'No record is kept until your stars open this chapter.',
    opened: (name: string) => `New chapter open: ${name}`,
    next: 'Next level',
    toMap: 'Chapters',
  },
  {
    names: { flight: '飞行', pictures: '图画', masters: '大师', dial: '转盘', dense: '密集棋盘' },
    about: {
      flight: '棋盘虽小，顺序决定一切。大多数章节都会带来新规则。',
      pictures: '慢慢找出能飞的箭。只有最后一章藏着陷阱。',
      masters: '新的规则，更深的陷阱，建议玩过“飞行”再来。每一关都无需猜测。',
      dial: '转动棋盘，让棋子脱身。这里没有死局，比的是谁转得少。',
    },
    level: (name) => `关卡 ${name}`,
    chapter: (number) => `第 ${number} 章`,
    opensAfter: (count) => `再得 ${count} 星即可开启`,
    notOpen: '试玩：不计星',
    noStarsYet: '用星星开启本章之后，成绩才会计入记录。',
    opened: (name) => `新章节已开启：${name}`,
    next: '下一关',
    toMap: '章节',
  },
);
