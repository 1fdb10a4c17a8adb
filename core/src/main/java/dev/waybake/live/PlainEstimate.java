package dev.waybake.live;

import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.rules.Cell;
import dev.waybake.rules.Rules;

/** A lower bound on the cost to the goals that ignores walls, and takes all ground to be as cheap as the cheapest. */
final class PlainEstimate {
    private final LiveMap map;
    private final Goals goals;
    private final Box goalBox = new Box();
    private final Box entryBox = new Box();
    /** The length of one cell along the longer axis, and what one along the shorter adds to it. */
    private final long longLength;

    private final long shortLength;
    private long longCost;
    private long shortCost;
    private long leastExtra;
    /** The least that is left to pay on entering a link. */
    private long afterEntry;

    private long mapVersion = -1;
    private long goalsVersion = -1;

    PlainEstimate(LiveMap map, Goals goals) {
        this.map = map;
        this.goals = goals;
        Rules rules = map.rules();
        long least = Long.MAX_VALUE;
        for (int move = 0; move < rules.count(); move++) {
            least = Math.min(least, rules.length(move) / Math.max(Math.abs(rules.dx(move)), Math.abs(rules.dy(move))));
        }
        boolean custom = rules.moves() == Moves.CUSTOM;
        longLength = custom ? least : Rules.STRAIGHT;
        shortLength = custom ? 0 : rules.moves() == Moves.EIGHT ? Rules.DIAGONAL - Rules.STRAIGHT : Rules.STRAIGHT;
    }

    /** Catches up with the map and the goals. */
    void prepare() {
        if (mapVersion == map.version() && goalsVersion == goals.version()) {
            return;
        }
        if (mapVersion != map.version()) {
            long ends = 2L * cheapestGround();
            longCost = ends * longLength;
            shortCost = ends * shortLength;
        }
        mapVersion = map.version();
        goalsVersion = goals.version();
        goalBox.clear();
        leastExtra = Rules.NEVER;
        for (int goal = 0; goal < goals.count(); goal++) {
            goalBox.include(goals.cell(goal));
            leastExtra = Math.min(leastExtra, goals.extra(goal));
        }
        includeLinks();
    }

    long from(int cell) {
        long walking = costTo(goalBox, cell) + leastExtra;
        return walking <= afterEntry ? walking : Math.min(walking, costTo(entryBox, cell) + afterEntry);
    }

    /** The cells between this one and the nearest that may be a goal. */
    int stepsFrom(int cell) {
        return Math.max(goalBox.across(cell), goalBox.down(cell));
    }

    private void includeLinks() {
        entryBox.clear();
        afterEntry = Rules.NEVER;
        long[] baked = map.bakedLinks.pairs(false);
        for (int i = 0; i < baked.length; i++) {
            include(baked[i], map.bakedLinks.link(i));
        }
        for (int p = 0; p < map.patches.gains.size(); p++) {
            Patch patch = map.patches.gains.get(p);
            for (int i = 0; patch.hasNewLink && i < patch.steps.size(); i++) {
                Link link = patch.links.get(i);
                if (link != null) {
                    include(patch.steps.get(i), link);
                }
            }
        }
    }

    /** Leaves out a link that is no quicker than walking over open ground. */
    private void include(long pair, Link link) {
        int from = StepEdit.first(pair);
        int to = StepEdit.second(pair);
        long cost = map.rules().cost(link);
        if (cost < cost(Math.abs(Cell.x(to) - Cell.x(from)), Math.abs(Cell.y(to) - Cell.y(from)))) {
            entryBox.include(from);
            afterEntry = Math.min(afterEntry, cost + costTo(goalBox, to) + leastExtra);
        }
    }

    private int cheapestGround() {
        int least = Costs.MAX * Costs.ONE;
        for (int price : map.unedited.prices) {
            least = price == Costs.WALL ? least : Math.min(least, price);
        }
        for (int p = 0; p < map.patches.gains.size(); p++) {
            least = Math.min(least, map.patches.gains.get(p).least);
        }
        return least;
    }

    private long costTo(Box box, int cell) {
        return cost(box.across(cell), box.down(cell));
    }

    private long cost(int across, int down) {
        return longCost * Math.max(across, down) + shortCost * Math.min(across, down);
    }

    /** The smallest rectangle round some cells. */
    private static final class Box {
        private int left;
        private int top;
        private int right;
        private int bottom;

        void clear() {
            left = Short.MAX_VALUE;
            top = Short.MAX_VALUE;
            right = 0;
            bottom = 0;
        }

        void include(int cell) {
            left = Math.min(left, Cell.x(cell));
            top = Math.min(top, Cell.y(cell));
            right = Math.max(right, Cell.x(cell));
            bottom = Math.max(bottom, Cell.y(cell));
        }

        int across(int cell) {
            return Math.max(0, Math.max(left - Cell.x(cell), Cell.x(cell) - right));
        }

        int down(int cell) {
            return Math.max(0, Math.max(top - Cell.y(cell), Cell.y(cell) - bottom));
        }
    }
}
