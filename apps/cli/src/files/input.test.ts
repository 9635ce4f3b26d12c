import { expect, test } from "vitest";
import { Context } from "../framework/context.js";
import { sandbox } from "../testing/run-cli.js";

test("any text file may be Windows-1252 or UTF-16, with any line ends", async () => {
  const { path } = sandbox({
    a: Buffer.from("* M\xfcller \x80\r\nNAME\r\n", "latin1"),
    b: Buffer.from("\uFEFF* Müller €\rNAME", "utf16le"),
  });
  for (const name of ["a", "b"]) {
    expect(await new Context({}).readText(path(name))).toBe("* Müller €\nNAME\n");
  }
});
