/** A picture as the bake writes it. The search effort is in hundredths. */
export type PictureRow = readonly [
  id: string,
  en: string,
  zh: string,
  searchEffort: number,
  traps: number,
  colors: string,
  code: string,
];
