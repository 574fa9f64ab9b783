"""A consistent-hash ring. Check it with: ringlab grade -- python3 ring.py"""

from bisect import bisect_left, insort
from hashlib import md5


class Ring:
    def __init__(self, vnodes):
        self.vnodes = vnodes  # Points for each unit of weight.
        self.ring = []  # (position, name) for each point.

    def point(self, name, position):
        """Gives the server a point at this position."""
        insort(self.ring, (position, name))  # A tie goes by name.

    def points(self):
        return self.ring

    def at(self, position):
        """The name of the position's owner, or None."""
        if not self.ring:
            return None
        return self.ring[self.successor(position)][1]

    def successor(self, position):
        return bisect_left(self.ring, (position, "")) % len(self.ring)

    def hash(self, text):
        """The text's position, from 0 to 2**32 - 1."""
        return int.from_bytes(md5(text.encode()).digest()[:4], "big")

    def owner(self, key):
        return self.at(self.hash(key))

    def add(self, name, weight):
        """Hashes vnodes * weight points for the server."""
        for i in range(self.vnodes * weight):
            self.point(name, self.hash(f"{name}#{i}"))

    def remove(self, name):
        """Takes out all the server's points."""
        self.ring = [point for point in self.ring if point[1] != name]

    def copies(self, count, key):
        """The first `count` different servers clockwise, or as many as there are."""
        first = self.successor(self.hash(key)) if self.ring else 0
        found = []
        for step in range(len(self.ring)):
            name = self.ring[(first + step) % len(self.ring)][1]
            if name not in found:
                found.append(name)
            if len(found) == count:
                break
        return found


# The rest speaks the lines of `ringlab grade`. What you print goes to standard error.
if __name__ == "__main__":
    import sys

    answers, sys.stdout = sys.stdout, sys.stderr
    sys.stdin.reconfigure(encoding="utf-8")

    def say(*words):
        print(*words or ["none"], file=answers, flush=True)

    for line in sys.stdin:
        verb, first, second = (line.split() + ["", "", ""])[:3]
        if verb == "new":
            ring = Ring(int(first))
        elif verb == "point":
            ring.point(first, int(second))
        elif verb == "add":
            ring.add(first, int(second))
        elif verb == "remove":
            ring.remove(first)
        elif verb == "at":
            say(ring.at(int(first)) or "none")
        elif verb == "hash":
            say(ring.hash(first))
        elif verb == "owner":
            say(ring.owner(first) or "none")
        elif verb == "points":
            points = ring.points()
            pairs = points.items() if isinstance(points, dict) else points
            say(*(word for pair in pairs for word in pair))
        elif verb == "copies":
            say(*ring.copies(int(first), second) or [])
