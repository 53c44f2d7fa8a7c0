// The checks allow ES2022, which Safari 15.4 has whole. It also has these two from the year after.
interface Array<T> {
  findLast(test: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number) => unknown): number;
}
