export const WAV_HEADER_SIZE = 44;

/** A WAV file with room for `size` bytes of samples, which are all still zero. */
export function blankWav(size: number, rate: number, channels: number, bits: number): Uint8Array<ArrayBuffer> {
  const frameSize = (channels * bits) / 8;
  const file = new Uint8Array(WAV_HEADER_SIZE + size);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode("RIFF....WAVEfmt \x10\0\0\0\x01\0..............data"));
  view.setUint32(4, file.length - 8, true);
  view.setUint16(22, channels, true);
  view.setUint32(24, rate, true);
  view.setUint32(28, rate * frameSize, true);
  view.setUint16(32, frameSize, true);
  view.setUint16(34, bits, true);
  view.setUint32(40, size, true);
  return file;
}
