// A consistent-hash ring. Check it with: ringlab grade -- node ring.mjs
// md5(text) gives 32 hex digits.

class Ring {
  constructor(vnodes) {
    this.vnodes = vnodes; // Points for each unit of weight.
    this.ring = []; // [position, name] for each point.
  }

  // Gives the server a point at this position.
  point(name, position) {
    throw new Error("not written yet");
  }

  points() {
    return this.ring;
  }

  // The name of the position's owner, or null.
  at(position) {
    throw new Error("not written yet");
  }

  // The text's position, from 0 to 2 ** 32 - 1.
  hash(text) {
    throw new Error("not written yet");
  }

  owner(key) {
    return this.at(this.hash(key));
  }

  // Hashes vnodes * weight points for the server.
  add(name, weight) {
    throw new Error("not written yet");
  }

  // Takes out all the server's points.
  remove(name) {
    throw new Error("not written yet");
  }

  // The first `count` different servers clockwise, or as many as there are.
  copies(count, key) {
    throw new Error("not written yet");
  }
}

// The rest speaks the lines of `ringlab grade`. What you log goes to standard error.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

function md5(text) {
  return createHash("md5").update(text).digest("hex");
}

const write = console.log;
const say = (...words) => write(words.flat().join(" ") || "none");
globalThis.print = console.error;
for (const name of ["log", "info", "debug"]) console[name] = console.error;

let ring;
for (const line of readFileSync(0, "utf8").split("\n")) {
  const [verb, first, second] = line.trim().split(/\s+/);
  if (verb === "new") ring = new Ring(Number(first));
  if (verb === "point") ring.point(first, Number(second));
  if (verb === "add") ring.add(first, Number(second));
  if (verb === "remove") ring.remove(first);
  if (verb === "at") say(ring.at(Number(first)));
  if (verb === "hash") say(ring.hash(first));
  if (verb === "owner") say(ring.owner(first));
  if (verb === "points") say(...ring.points());
  if (verb === "copies") say(...(ring.copies(Number(first), second) ?? []));
}
