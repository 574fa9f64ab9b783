// A consistent-hash ring. Check it with: ringlab grade -- node ring.mjs
// md5(text) gives 32 hex digits.

class Ring {
  constructor(vnodes) {
    this.vnodes = vnodes; // Points for each unit of weight.
    this.ring = []; // [position, name] for each point.
  }

  // Gives the server a point at this position.
  point(name, position) {
    this.ring.push([position, name]);
    this.ring.sort((a, b) => a[0] - b[0] || (a[1] < b[1] ? -1 : 1)); // A tie goes by name.
  }

  points() {
    return this.ring;
  }

  // The name of the position's owner, or null.
  at(position) {
    return this.ring.length === 0 ? null : this.ring[this.successor(position)][1];
  }

  successor(position) {
    let low = 0;
    let high = this.ring.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ring[middle][0] < position) low = middle + 1;
      else high = middle;
    }
    return low % this.ring.length;
  }

  // The text's position, from 0 to 2 ** 32 - 1.
  hash(text) {
    return Number.parseInt(md5(text).slice(0, 8), 16);
  }

  owner(key) {
    return this.at(this.hash(key));
  }

  // Hashes vnodes * weight points for the server.
  add(name, weight) {
    for (let i = 0; i < this.vnodes * weight; i++) this.point(name, this.hash(`${name}#${i}`));
  }

  // Takes out all the server's points.
  remove(name) {
    this.ring = this.ring.filter((point) => point[1] !== name);
  }

  // The first `count` different servers clockwise, or as many as there are.
  copies(count, key) {
    const first = this.successor(this.hash(key));
    const found = new Set(); // It keeps the order in which they came.
    for (let step = 0; step < this.ring.length && found.size < count; step++) {
      found.add(this.ring[(first + step) % this.ring.length][1]);
    }
    return [...found];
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
