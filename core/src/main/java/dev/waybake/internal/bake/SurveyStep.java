package dev.waybake.internal.bake;

import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.Divisors;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.map.Costs;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Surveys one box of the map. */
record SurveyStep(ProfileMap profileMap, Box box) implements Step<Survey> {
    @Override
    public Survey run(Workspace workspace) {
        Ground ground = profileMap.ground(box, workspace);
        IntIndex costs = new IntIndex();
        long open = 0;
        int last = Costs.WALL;
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                int cost = ground.cost(x, y);
                open += cost == Costs.WALL ? 0 : 1;
                if (cost != last && cost != Costs.WALL) {
                    costs.add(cost);
                    last = cost;
                }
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
        return new Survey(open, cheapest, dearest, grain, blockedEnds(ground));
    }

    private List<Integer> blockedEnds(Ground ground) {
        UsableLinks links = profileMap.links();
        return links.all().stream()
                .flatMap(link -> Stream.of(links.from(link), links.to(link)))
                .filter(end -> box.contains(end) && ground.cost(Cell.x(end), Cell.y(end)) == Costs.WALL)
                .collect(Collectors.toList());
    }
}
