package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The stages of one round of {@link Levels}. They have steps only where there may be portals. */
final class RoundSteps {
    private static final int FEW_BOXES = 32;
    private static final int MANY_REGIONS = 64;
    private static final int SHARES_FOR_TREES = 3;

    private final Pipeline pipeline;
    private final Tiling boxes;
    private final Tiling shares;
    private final Function<Box, Level> levelOf;
    private final Map<Integer, Level> levels = new HashMap<>();

    /** Those that overlap some graph, in order. */
    private final List<Integer> heldBoxes;

    private final List<Integer> heldShares;

    /** The shares cut up the boxes, and {@code levelOf} is asked once for each box. */
    RoundSteps(
            Pipeline pipeline, Patchwork<Subgraph> graph, Tiling boxes, Tiling shares, Function<Box, Level> levelOf) {
        this.pipeline = pipeline;
        this.boxes = boxes;
        this.shares = shares;
        this.levelOf = levelOf;
        heldBoxes = graph.overlapping(boxes);
        heldShares = graph.overlapping(shares);
    }

    Patchwork<LinkStep.Result> run(int regions) {
        if (shares.count() == boxes.count()) {
            return run("levels", shares, heldShares, share -> new LinkStep(levelAround(share), share, ""));
        }
        Patchwork<String> trees = sharesTrees(regions)
                ? run("trees", shares, heldShares, share -> new TreeStep(levelAround(share), share))
                : Patchwork.of(shares, List.of(), List.of());
        Patchwork<String> ranks = run("ranks", boxes, heldBoxes, box -> new RankStep(levelAround(box), trees.in(box)));
        return run(
                "levels",
                shares,
                heldShares,
                share -> new LinkStep(levelAround(share), share, ranks.in(share).get(0)));
    }

    /** Handing trees from step to step has its cost, which pays where few boxes rank a large map. */
    private boolean sharesTrees(int regions) {
        return regions >= MANY_REGIONS
                && heldBoxes.size() < FEW_BOXES
                && heldShares.size() >= SHARES_FOR_TREES * heldBoxes.size();
    }

    private Level levelAround(Box inside) {
        return levels.computeIfAbsent(boxes.overlapping(inside).get(0), box -> levelOf.apply(boxes.box(box)));
    }

    private <R> Patchwork<R> run(String stage, Tiling squares, List<Integer> held, Function<Box, Step<R>> step) {
        List<Step<R>> steps = held.stream().map(squares::box).map(step).collect(Collectors.toList());
        return Patchwork.of(squares, held, pipeline.run(stage, steps));
    }
}
