import { defineText, plural } from '../../services/settings/language';

export const useCampaignText = defineText(
  {
    names: { flight: 'Flight', dial: 'Dial' },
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
    names: { flight: '飞行', dial: '转盘' },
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
