/** Text with its letter case taken away, in any script: `Yıldız`, `Straße` and `ΟΔΟΣ` too. */
export function foldCase(text: string): string {
  // Upper case joins ı with i, ß with ss and ς with σ. İ keeps a dot, which goes by hand.
  return text
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i');
}
