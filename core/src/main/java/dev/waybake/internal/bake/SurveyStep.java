package dev.waybake.internal.bake;

import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.Divisors;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.map.Costs;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Surveys one box of the map. */
record SurveyStep(ProfileMap profileMap, Tiling regions, Box box) implements Step<Survey> {
    @Override
    public Survey run(Workspace workspace) {
        // Its fences can stop steps just outside it. A margin of whole blocks is the quickest to read.
        if (!profileMap.mayHaveGround(
                box.grown(GridMap.BLOCK).within(profileMap.pieces().box()), workspace)) {
            return new Survey(0, Long.MAX_VALUE, 0, 0, false, blockedEnds((x, y) -> Costs.WALL), regions, List.of());
        }
        Ground ground = profileMap.ground(box.grown(1), workspace);
        IntIndex costs = new IntIndex();
        List<Integer> openRegions = new ArrayList<>();
        long open = 0;
        for (int region : regions.overlapping(box)) {
            int found = countOpen(ground, regions.box(region).within(box), costs);
            open += found;
            if (found > 0) {
                openRegions.add(region);
            }
        }
        long cheapest = Long.MAX_VALUE;
        long dearest = 0;
        long grain = 0;
        for (int i = 0; i < costs.size(); i++) {
            cheapest = Math.min(cheapest, costs.key(i));
            dearest = Math.max(dearest, costs.key(i));
            grain = Divisors.greatest(grain, (long) costs.key(0) + costs.key(i));
        }
        return new Survey(
                open, cheapest, dearest, grain, hasOneWayFences(ground), blockedEnds(ground), regions, openRegions);
    }

    /** Counts the open cells of a part of the box, and notes their costs. */
    private static int countOpen(Ground ground, Box part, IntIndex costs) {
        int open = 0;
        int last = Costs.WALL;
        for (int y = part.top(); y < part.bottom(); y++) {
            for (int x = part.left(); x < part.right(); x++) {
                int cost = ground.cost(x, y);
                open += cost == Costs.WALL ? 0 : 1;
                if (cost != last && cost != Costs.WALL) {
                    costs.add(cost);
                    last = cost;
                }
            }
        }
        return open;
    }

    private boolean hasOneWayFences(Ground ground) {
        if (!ground.hasStops() || profileMap.profile().moves() == Moves.CUSTOM) {
            return false;
        }
        Rules steps = new Rules(Profile.DEFAULT, Grid.SQUARE);
        Box map = profileMap.pieces().box();
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                for (int stops = ground.stops(x, y); stops != 0; stops &= stops - 1) {
                    int move = Integer.numberOfTrailingZeros(stops);
                    int back = ground.stops(x + steps.dx(move), y + steps.dy(move)) >> steps.opposite(move) & 1;
                    if (back == 0 && map.contains(Cell.at(x, y) + steps.offset(move))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private List<Integer> blockedEnds(Ground ground) {
        UsableLinks links = profileMap.linksIn(box);
        return links.all().stream()
                .flatMap(link -> Stream.of(links.from(link), links.to(link)))
                .filter(end -> box.contains(end) && ground.cost(Cell.x(end), Cell.y(end)) == Costs.WALL)
                .collect(Collectors.toList());
    }
}
