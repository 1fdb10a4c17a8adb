package dev.waybake.internal.bake;

import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.table.Tiles;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Corners;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;

/** Makes the {@link Survey} of the rows from {@code top} up to {@code bottom}. The first band surveys the links too. */
record SurveyStep(Subject subject, int top, int bottom) implements Step {
    /** One cell in this many is scanned. It is prime, so that the sample follows no pattern of the map. */
    private static final int SAMPLE = 1021;

    /** Whether a profile's moves allow corner portals. */
    static boolean bendsAtCorners(Profile profile) {
        return profile.moves() == Moves.EIGHT && profile.corners() == Corners.NEVER;
    }

    @Override
    public Receipt run(Workspace workspace) {
        return workspace.remember("survey " + subject.key() + " " + top + " " + bottom, () -> {
            Adjacency adjacency = subject.adjacency(workspace);
            Survey survey = ground(adjacency.ground());
            if (bendsAtCorners(subject.profile()) && survey.cheapest() == survey.dearest()) {
                survey = survey.plus(corners(subject.board(workspace)));
            }
            return (top == 0 ? survey.plus(links(adjacency)) : survey).receipt();
        });
    }

    private Survey ground(BakedGround ground) {
        IntIndex costs = new IntIndex();
        long open = 0;
        long changes = 0;
        int last = Costs.WALL;
        for (int y = top; y < bottom; y++) {
            for (int x = 0; x < ground.width(); x++) {
                int cost = ground.cost(x, y);
                open += cost == Costs.WALL ? 0 : 1;
                if (cost != last) {
                    changes++;
                    last = cost;
                    if (cost != Costs.WALL) {
                        costs.add(cost);
                    }
                }
            }
        }
        long cheapest = Long.MAX_VALUE;
        long dearest = 0;
        long grain = 0;
        for (int i = 0; i < costs.size(); i++) {
            cheapest = Math.min(cheapest, costs.key(i));
            dearest = Math.max(dearest, costs.key(i));
            grain = Survey.gcd(grain, (long) costs.key(0) + costs.key(i));
        }
        return new Survey(open, changes, cheapest, dearest, grain, 0, 0, 0, 0, 0, 0);
    }

    private Survey corners(CornerBoard board) {
        IntList seen = new IntList();
        long corners = 0;
        long quarterLoops = 0;
        int untilSample = SAMPLE / 2;
        for (int y = top; y < bottom; y++) {
            for (int x = 0; x < subject.map().width(); x++) {
                corners += board.slants(Cell.at(x, y)) == 0 ? 0 : 1;
                quarterLoops += board.quarterLoops(Cell.at(x, y));
                if (board.isOpen(Cell.at(x, y)) && --untilSample == 0) {
                    board.portalsFrom(Cell.at(x, y), CornerBoard.BOTH_SLANTS, seen);
                    untilSample = SAMPLE;
                }
            }
        }
        long sighted = (long) seen.size() * SAMPLE / (Tiles.STORED * Tiles.STORED);
        return new Survey(0, 0, Long.MAX_VALUE, 0, 0, corners, quarterLoops, sighted, 0, 0, 0);
    }

    private static Survey links(Adjacency adjacency) {
        long grain = 0;
        long free = 0;
        for (Link link : adjacency.links().all()) {
            grain = Survey.gcd(grain, adjacency.rules().cost(link));
            free += link.hundredths() == 0 ? 1 : 0;
        }
        return new Survey(
                0,
                0,
                Long.MAX_VALUE,
                0,
                0,
                0,
                0,
                0,
                grain,
                free,
                adjacency.links().isSymmetric() ? 0 : 1);
    }
}
