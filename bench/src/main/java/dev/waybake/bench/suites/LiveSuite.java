package dev.waybake.bench.suites;

import dev.waybake.Route;
import dev.waybake.World;
import dev.waybake.bench.games.Edit;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.peers.NativePeer;
import dev.waybake.bench.peers.Spike;
import dev.waybake.bench.plain.Places;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.bench.plain.PlainQueries;
import dev.waybake.bench.report.CaseTable;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world with no bake on ground of many costs: its long routes as edits pile up, their repair, and its first build.
 */
final class LiveSuite implements Suite {
    static final String CCH = "CCH";

    private static final String ROUTE = "Waybake";
    private static final String PLAIN = "plain A*";
    private static final String SPIKE = "Spike";
    private static final String EDIT = "An edit and its repair";
    private static final String BUILD = "World.of and prepare";
    private static final String SPIKE_EDIT = "The spike's edit";
    private static final String SPIKE_BUILD = "The spike's build";
    private static final int ROUNDS = 2;
    private static final int EDITS = 3000;
    private static final int TRIPS = 300;
    private static final int BUILDS = 3;

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        List<NativePeer> peers = lab.peers(CCH);
        File spike = lab.spike().orElse(null);
        for (MapFile map : lab.drawn(MapFile.WEIGHTED_SIX)) {
            lab.fork(map.as(""), trial -> measure(trial, map, spike, peers));
        }
    }

    private static void measure(Trial whole, MapFile file, @Nullable File source, List<NativePeer> peers)
            throws IOException, InterruptedException {
        Stopwatch watch = whole.watch();
        GridMap map = file.read();
        PlainGrid grid = new PlainGrid(map, Profile.DEFAULT);
        Spike spike = source == null ? null : new Spike(source, whole.scratch(), drawing(grid));
        World world = prepared(map);
        int each = watch.scaled(EDITS, Edit.RUN);
        List<Edit> edits = Edit.runs(map, ROUNDS * each, Terrain.WALL);
        for (int round = 0; round <= ROUNDS; round++) {
            Trial trial = whole.of(file.as(round * each + " edits"));
            if (round > 0) {
                List<Edit> some = edits.subList((round - 1) * each, round * each);
                some.forEach(edit -> grid.set(edit.x(), edit.y(), edit.kind()));
                trial.add(EDIT, watch.onceEach(each, i -> {
                    some.get(i).applyTo(world);
                    world.prepare();
                }));
                if (spike != null) {
                    trial.add(SPIKE_EDIT, watch.onceEach(each, i -> spike.apply(some.get(i))));
                }
            }
            measureRoutes(trial, world, grid, spike, peers);
        }
        long cells = (long) map.width() * map.height();
        whole.add(BUILD, build(watch, () -> prepared(map)));
        if (spike != null) {
            whole.add(
                    SPIKE_BUILD,
                    build(watch, spike::buildAgain).withMemory(Stopwatch.heapOf(spike::buildAgain) / cells));
        }
        for (Variant variant : CallSuite.PROFILES) {
            GridMap linked = variant.applyTo(map);
            long bytes = Stopwatch.heapOf(() -> prepared(linked, variant.profile()));
            whole.add(CallSuite.name(variant), Figure.MISSING.withMemory(bytes / cells));
        }
    }

    private static void measureRoutes(
            Trial trial, World world, PlainGrid grid, @Nullable Spike spike, List<NativePeer> peers)
            throws IOException, InterruptedException {
        Stopwatch watch = trial.watch();
        PlainQueries plain = new PlainQueries(grid);
        Places places = new Places(plain);
        Trips trips = places.trips(watch.scaled(TRIPS, 10), start -> places.any());
        Route route = new Route();
        Timing ours =
                trial.add(ROUTE, watch.warm(trips.count(), trips.routes(world.navigator(), route, route::cellCount)));
        trial.check(
                PLAIN,
                trial.add(PLAIN, watch.slow(trips.count(), plain.routes(trips))).answers(),
                ours.answers());
        if (spike != null) {
            trial.check(
                    SPIKE,
                    trial.add(SPIKE, watch.warm(trips.count(), spike.routes(trips)))
                            .answers(),
                    ours.answers());
        }
        Path edited = Files.write(trial.scratch().resolve("edited.txt"), drawing(grid));
        for (NativePeer peer : peers) {
            peer.in(trial.scratch()).race(trial, edited, world.map(), trips, ours.answers());
        }
    }

    private static Figure build(Stopwatch watch, Supplier<Object> maker) {
        return watch.slow(BUILDS, i -> maker.get().hashCode()).figure();
    }

    private static World prepared(GridMap map, Profile... profiles) {
        World world = World.of(map, profiles);
        world.prepare();
        return world;
    }

    private static List<String> drawing(PlainGrid grid) {
        return IntStream.range(0, grid.height())
                .mapToObj(y -> IntStream.range(0, grid.width())
                        .mapToObj(x -> grid.priceAt(x, y) == 0 ? "#" : Integer.toString(grid.priceAt(x, y)))
                        .collect(Collectors.joining()))
                .toList();
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        List<Case> all = found.having(ROUTE);
        ToDoubleFunction<Case> onPlain = subject -> found.ratio(subject, PLAIN, ROUTE);
        ToDoubleFunction<Case> onCch = subject -> found.ratio(subject, CCH, ROUTE);
        ToDoubleFunction<Case> onSpike = subject -> found.ratio(subject, SPIKE, ROUTE);
        ToDoubleFunction<Case> edit = subject -> found.ratio(subject, EDIT, SPIKE_EDIT);
        ToDoubleFunction<Case> build = subject -> found.ratio(subject, BUILD, SPIKE_BUILD);
        report.add(Target.atLeast("Lead on plain A* at 256×256", 30, ofSide(lab, 256, all), onPlain));
        report.add(Target.atLeast("Lead on plain A* at 512×512", 80, ofSide(lab, 512, all), onPlain));
        report.add(Target.atLeast("Lead on CCH", 8, all, onCch));
        report.add(Target.atLeast("Lead on the spike", 1, all, onSpike));
        report.add(Target.atMost("An edit and its repair over the spike's", 0.5, found.having(EDIT), edit));
        report.add(Target.atMost(
                "The build over the spike's at 512×512", 0.5, ofSide(lab, 512, found.having(BUILD)), build));
        report.add(Target.fits(
                "Heap for a cell and a profile",
                200,
                found.having(BUILD),
                subject -> CallSuite.PROFILES.stream()
                        .mapToDouble(variant ->
                                found.get(subject, CallSuite.name(variant)).memory())
                        .max()
                        .orElseThrow()));
        report.table("Every cell of a route between random cells:", ROUTE)
                .times(ROUTE)
                .allocated("Allocates", ROUTE)
                .times(PLAIN, CCH, SPIKE)
                .ratio("Lead on A*", onPlain)
                .ratio("Lead on CCH", onCch)
                .ratio("Lead on the spike", onSpike);
        report.table("The edits since the line above:", EDIT)
                .times(EDIT)
                .allocated("Allocates", EDIT)
                .times(SPIKE_EDIT)
                .ratio("Ratio", edit);
        CaseTable builds = report.table("Wall time once warm, and the heap for each cell by profile:", BUILD)
                .times(BUILD, SPIKE_BUILD)
                .ratio("Ratio", build)
                .memory("The spike", SPIKE_BUILD);
        CallSuite.PROFILES.stream().map(CallSuite::name).forEach(name -> builds.memory(name, name));
        report.chart(List.of(ROUTE, SPIKE, CCH, PLAIN));
    }

    private static List<Case> ofSide(Lab lab, int side, List<Case> cases) {
        List<String> names = lab.drawn(MapFile.WEIGHTED_SIX).stream()
                .filter(map -> map.read().width() == side)
                .map(MapFile::name)
                .toList();
        return cases.stream().filter(subject -> names.contains(subject.map())).toList();
    }
}
