export interface Samples {
  rate: number;
  channels: number;
  /** 8, unsigned, or 16, signed with the high byte first. */
  bits: number;
  data: Uint8Array;
}

const headerSize = 44;

export function wavFile({ rate, channels, bits, data }: Samples): Uint8Array {
  const frameSize = (channels * bits) / 8;
  const size = data.length - (data.length % frameSize);
  const file = new Uint8Array(headerSize + size);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  view.setUint32(4, file.length - 8, true);
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, channels, true);
  view.setUint32(24, rate, true);
  view.setUint32(28, rate * frameSize, true);
  view.setUint16(32, frameSize, true);
  view.setUint16(34, bits, true);
  view.setUint32(40, size, true);
  const swap = bits === 16 ? 1 : 0;
  for (let at = 0; at < size; at++) file[headerSize + at] = data[at ^ swap] as number;
  return file;
}
