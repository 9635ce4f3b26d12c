import { CompressionType, setCompressionCodec, tableFromIPC } from "@uwdata/flechette";
import { decompress as decompressZstd } from "fzstd";
import lz4 from "lz4js";
import { type Block, countFrom } from "../block.js";
import { nameUnlessIndex, typedBlock } from "./typed-cells.js";

function decoding(
  decode: (bytes: Uint8Array, size: number) => Uint8Array,
): Parameters<typeof setCompressionCodec>[1] {
  return { decode: (bytes, size) => decode(bytes, size), encode: (bytes) => bytes };
}

/** Reads Arrow's file or stream format. Feather files are the first, and are often compressed. */
export async function* read(bytes: Uint8Array): AsyncGenerator<Block> {
  setCompressionCodec(
    CompressionType.LZ4_FRAME,
    decoding((packed, size) => lz4.decompress(packed, size)),
  );
  setCompressionCodec(
    CompressionType.ZSTD,
    decoding((packed) => decompressZstd(packed).slice()),
  );
  // Typed arrays need their bytes aligned, as those of a copy are.
  const aligned = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
  const table = tableFromIPC(aligned, { useBigInt: true, useDate: true });
  const names = table.schema.fields.map(({ name }) => nameUnlessIndex(name));
  yield typedBlock({ format: "arrow", names }, countFrom(1, table.numRows), (column) => [
    table.getChildAt(column).toArray(),
  ]);
}
