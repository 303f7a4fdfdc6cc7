// What the command uses of the codec. It is not for users, and may change in any release.
export { levelIds } from './board-id';
export { inFileTerms, withOwnFields } from './files/file-terms';
export { fillPattern, fillValue } from './like/placeholders';
