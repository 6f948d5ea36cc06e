/** Gives each name a number the first time that it is asked for, counting from 0. Names ignore case. */
export function numbering(): (name: string) => number {
  const numbers = new Map<string, number>();
  return (name) => {
    const key = name.toLowerCase();
    const number = numbers.get(key) ?? numbers.size;
    numbers.set(key, number);
    return number;
  };
}

/** Stores by number, and leaves no holes, since an array that has ever had one is slower to read. */
export function storeAt<T>(table: (T | undefined)[], number: number, value: T): void {
  while (table.length < number) table.push(undefined);
  table[number] = value;
}
