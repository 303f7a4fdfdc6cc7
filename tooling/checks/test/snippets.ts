import { filesIn, read } from './repository';

/** Every block of code in a Markdown file that is in one of these languages. */
export function snippetsIn(...languages) {
  const blocks = filesIn('.', /\.md$/).flatMap((page) =>
    [...read(page).matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, code], i) => ({
      page,
      i,
      language,
      code,
    })),
  );
  return blocks.filter(({ language }) => languages.includes(language));
}
