package dev.waybake.internal.bake;

import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.Divisors;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;

/** Surveys one band of rows. The first band surveys the links too. */
record SurveyStep(ProfileMap profileMap, int band) implements Step<Survey> {
    @Override
    public Survey run(Workspace workspace) {
        Adjacency adjacency = profileMap.adjacency(workspace);
        Survey survey = ground(adjacency.ground(), TerrainRuns.band(profileMap.map(), band));
        return band == 0 ? survey.plus(links(adjacency)) : survey;
    }

    private static Survey ground(BakedGround ground, Box box) {
        IntIndex costs = new IntIndex();
        long open = 0;
        long changes = 0;
        int last = Costs.WALL;
        for (int y = box.top(); y < box.bottom(); y++) {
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
            grain = Divisors.greatest(grain, (long) costs.key(0) + costs.key(i));
        }
        return new Survey(open, changes, cheapest, dearest, grain, 0, 0, false);
    }

    private static Survey links(Adjacency adjacency) {
        long grain = 0;
        long free = 0;
        for (Link link : adjacency.links().all()) {
            grain = Divisors.greatest(grain, adjacency.rules().cost(link));
            free += link.hundredths() == 0 ? 1 : 0;
        }
        return new Survey(
                0, 0, Long.MAX_VALUE, 0, 0, grain, free, !adjacency.links().isSymmetric());
    }
}
