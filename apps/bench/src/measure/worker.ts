// What a worker thread of the pool runs for each task.
export { generate as default } from '@arrow-exodus/generator';
