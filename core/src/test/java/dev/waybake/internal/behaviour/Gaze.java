package dev.waybake.internal.behaviour;

import dev.waybake.Watcher;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A target, with what it sees and what lies behind it read from the definitions by brute force. */
record Gaze(Spot at, int facingX, int facingY, double radius, double degrees) {
    static Gaze random(SplittableRandom random, Spot at) {
        int reach = random.nextBoolean() ? 1 : 4;
        int facingX = random.nextInt(-reach, reach + 1);
        int facingY = facingX == 0 ? RandomMaps.pick(random, List.of(-1, 1)) : random.nextInt(-reach, reach + 1);
        double degrees = RandomMaps.pick(random, List.of(120.0, 120.0, 120.0, 90.0, 180.0, 0.0, 45.0, 200.0, 360.0));
        return new Gaze(at, facingX, facingY, random.nextInt(20) / 2.0, degrees);
    }

    /** Whether the line between two centres touches no wall, by clipping it to each wall's closed square. */
    static boolean inSight(Reference map, Spot a, Spot b) {
        for (int y = Math.min(a.y(), b.y()); y <= Math.max(a.y(), b.y()); y++) {
            for (int x = Math.min(a.x(), b.x()); x <= Math.max(a.x(), b.x()); x++) {
                double[] across = overlap(a.x(), b.x(), x);
                double[] down = overlap(a.y(), b.y(), y);
                if (map.cellCost(x, y) == Reference.NONE
                        && Math.max(across[0], down[0]) <= Math.min(across[1], down[1]) + 1e-12) {
                    return false;
                }
            }
        }
        return true;
    }

    static boolean touches(Reference map, Spot a, Spot b) {
        return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y())) == 1 && inSight(map, a, b);
    }

    Watcher watcher() {
        return new Watcher()
                .at(at.x(), at.y())
                .facing(facingX, facingY)
                .radius(radius)
                .fieldOfView(degrees);
    }

    boolean sees(Reference map, Spot cell) {
        int dx = cell.x() - at.x();
        int dy = cell.y() - at.y();
        double angle = Math.abs(Math.atan2(dx * facingY - dy * facingX, dx * facingX + dy * facingY));
        return !cell.equals(at)
                && dx * dx + dy * dy <= radius * radius
                && Math.toDegrees(angle) <= degrees / 2 + 1e-9
                && inSight(map, at, cell);
    }

    List<Spot> watched(Reference map) {
        List<Spot> cells = new ArrayList<>();
        int reach = (int) radius;
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                if (sees(map, at.plus(dx, dy))) {
                    cells.add(at.plus(dx, dy));
                }
            }
        }
        return cells;
    }

    boolean isBehind(Reference map, Spot cell) {
        return touches(map, at, cell) && (cell.x() - at.x()) * facingX + (cell.y() - at.y()) * facingY < 0;
    }

    /** The cells from the right hand (1) or the left hand (-1) to the first wall. */
    List<Spot> handLine(Reference map, int hand) {
        List<Spot> line = new ArrayList<>();
        double longer = Math.max(Math.abs(facingX), Math.abs(facingY));
        for (int k = 1; ; k++) {
            Spot cell = at.plus(nearest(k * hand * -facingY / longer), nearest(k * hand * facingX / longer));
            if (map.cellCost(cell.x(), cell.y()) == Reference.NONE) {
                return line;
            }
            line.add(cell);
        }
    }

    private static int nearest(double value) {
        return (int) (Math.signum(value) * Math.floor(Math.abs(value) + 0.5));
    }

    private static double[] overlap(int from, int to, int cell) {
        if (from == to) {
            return new double[] {0, 1};
        }
        double first = (cell - 0.5 - from) / (to - from);
        double second = (cell + 0.5 - from) / (to - from);
        return new double[] {Math.min(first, second), Math.max(first, second)};
    }
}
