package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.bench.games.Edit;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Table;
import dev.waybake.bench.report.Target;
import dev.waybake.bench.report.Units;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every call that searches against the plain search for the same job, for each profile, as a game changes the map. */
final class CallSuite implements Suite {
    static final List<Variant> PROFILES = List.of(
            Variant.DEFAULT,
            Variant.FOUR_MOVES,
            Variant.KNIGHT,
            Variant.SIZE_2,
            Variant.ONE_WAY,
            Variant.LINKS,
            Variant.DIAGONAL_1,
            Variant.PAY_ENTER,
            Variant.FENCES,
            Variant.HEXAGONS);
    private static final List<String> MAPS = Stream.concat(
                    MapFile.WEIGHTED_SIX.stream(), Stream.of("den312d", "Berlin_0_256"))
            .toList();
    private static final int MOST_BAKED_CELLS = 256 * 256;
    private static final double BOUND = 1.25;
    private static final double SPARE_MICROS = 2;
    private static final int FEWEST_QUERIES = 2;
    private static final int MISSES_SHOWN = 40;

    /** The scales of a first look at a call, and of the second that it gets unless we are clearly the quicker. */
    private static final double GLANCE = 0.04;

    private static final double CLOSE_LOOK = 0.2;
    private static final double LAST_LOOK = 0.3;

    /** A plain search that takes longer is timed well enough by one pass. */
    private static final double SLOW_MICROS = 1000;

    private enum State {
        UNEDITED(0),
        ROAD(Edit.RUN),
        EDITED(3000);

        private final int edits;

        State(int edits) {
            this.edits = edits;
        }

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One call on one case. */
    private record Entry(Case subject, String call, double ours, double plain) {
        /** Our time as a share of what it may be. */
        double share() {
            return ours / Math.max(BOUND * plain, plain + SPARE_MICROS);
        }

        String ratio() {
            return share() > 1 ? "**" + Units.times(ours / plain) + "**" : Units.times(ours / plain);
        }
    }

    @Override
    public List<String> parts() {
        return Stream.of(
                        PROFILES.stream().map(CallSuite::name),
                        Arrays.stream(Basis.values()).map(Basis::label),
                        Arrays.stream(State.values()).map(State::label),
                        Duels.ALL.keySet().stream())
                .flatMap(Function.identity())
                .toList();
    }

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        Only only = lab.only();
        for (Basis basis : only.of(List.of(Basis.values()), Basis::label)) {
            for (Variant variant : only.of(PROFILES, CallSuite::name)) {
                Map<MapFile, File> sources = new LinkedHashMap<>();
                for (MapFile map : lab.any(MAPS)) {
                    GridMap read = map.read();
                    if (basis == Basis.UNBAKED || read.width() * read.height() <= MOST_BAKED_CELLS) {
                        sources.put(map, basis == Basis.BAKED ? lab.tables(map, variant) : map.file());
                    }
                }
                lab.fork(new Case(name(variant), basis.label()), trial -> {
                    Set<String> warm = new HashSet<>();
                    sources.forEach((map, source) -> {
                        World world = basis == Basis.BAKED
                                ? new World(RouteTables.load(source.toPath()))
                                : World.of(variant.applyTo(map.read()), variant.profile());
                        measure(trial, map, world, only, warm);
                    });
                });
            }
        }
    }

    private static void measure(Trial trial, MapFile map, World world, Only only, Set<String> warm) {
        PlainGrid grid = new PlainGrid(world.map(), world.options().profiles().get(0));
        List<Edit> edits = Edit.runs(world.map(), State.EDITED.edits, Terrain.WALL);
        Navigator nav = world.navigator();
        int made = 0;
        for (State state : only.of(List.of(State.values()), State::label)) {
            for (Edit edit : edits.subList(made, state.edits)) {
                edit.applyTo(world);
                grid.set(edit.x(), edit.y(), edit.kind());
            }
            made = state.edits;
            world.prepare();
            Trial part = trial.of(map.as(trial.subject().label() + ", " + state.label()));
            Duels duels = new Duels(nav, grid);
            for (Map.Entry<String, Function<Duels, Duels.Duel>> call :
                    only.of(Duels.ALL.entrySet(), Map.Entry::getKey)) {
                if (!duels.canHold(call.getKey())) {
                    continue;
                }
                Duels.Duel duel = call.getValue().apply(duels);
                if (warm.add(call.getKey())) {
                    // The first call has the searches compiled, and each later one only its own few methods.
                    warmUp(new Stopwatch(trial.watch().scale() * (warm.size() == 1 ? 2 : CLOSE_LOOK)), duel);
                }
                fight(part, call.getKey(), duel);
            }
        }
    }

    private static void fight(Trial trial, String call, Duels.Duel duel) {
        Stopwatch glance = new Stopwatch(trial.watch().scale() * GLANCE);
        Timing plain = glance.fitting(duel.count(), FEWEST_QUERIES, duel.plain());
        int count = plain.answers().length;
        Timing ours = glance.once(count, duel.ours());
        boolean slow = plain.figure().mean() > SLOW_MICROS;
        if (!slow || isClose(ours, plain)) {
            ours = glance.repeated(count, duel.ours());
            plain = glance.repeated(count, duel.plain());
        }
        if (!slow && isClose(ours, plain)) {
            Stopwatch close = new Stopwatch(trial.watch().scale() * CLOSE_LOOK);
            count = close.fitting(duel.count(), count, duel.ours()).answers().length;
            ours = close.repeated(count, duel.ours());
            plain = close.repeated(count, duel.plain());
        }
        if (!slow
                && new Entry(
                                        trial.subject(),
                                        call,
                                        ours.figure().mean(),
                                        plain.figure().mean())
                                .share()
                        > 1) {
            // A few milliseconds can fall wholly between the compiler's dropping a method and its making it again.
            Stopwatch settled = new Stopwatch(trial.watch().scale() * LAST_LOOK);
            ours = settled.warm(count, duel.ours());
            plain = settled.warm(count, duel.plain());
        }
        trial.add(call, ours);
        trial.check(plain(call), trial.add(plain(call), plain).answers(), ours.answers());
    }

    private static boolean isClose(Timing ours, Timing plain) {
        return ours.figure().mean() > plain.figure().mean() + SPARE_MICROS / 2;
    }

    private static void warmUp(Stopwatch watch, Duels.Duel duel) {
        int count = watch.fitting(duel.count(), FEWEST_QUERIES, duel.plain()).answers().length;
        watch.slow(count, duel.ours());
        watch.slow(count, duel.plain());
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        List<Entry> entries = new ArrayList<>();
        Duels.ALL
                .keySet()
                .forEach(call -> found.having(call)
                        .forEach(subject -> entries.add(new Entry(
                                subject,
                                call,
                                found.get(subject, call).mean(),
                                found.get(subject, plain(call)).mean()))));
        entries.sort(Comparator.comparingDouble(Entry::share).reversed());
        Map<Case, Double> shares = new LinkedHashMap<>();
        entries.forEach(entry -> shares.put(
                new Case(
                        entry.call() + " on " + entry.subject().map(),
                        entry.subject().variant()),
                entry.share()));
        report.add(Target.atMost(
                "A call's time over the greater of 1.25 times the plain search's and 2 µs more than it",
                1,
                List.copyOf(shares.keySet()),
                subject -> shares.getOrDefault(subject, Double.NaN)));

        List<String> calls = Duels.ALL.keySet().stream()
                .filter(call -> !found.having(call).isEmpty())
                .toList();
        Table<String> worst = report.table(
                "Our time over the plain search's, where it comes off worst among the maps and states."
                        + " Bold is both a quarter and 2 µs slower.",
                calls);
        worst.column("Call", call -> call);
        for (Variant variant : lab.only().of(PROFILES, CallSuite::name)) {
            worst.column(
                    name(variant),
                    call -> entries.stream()
                            .filter(entry -> entry.call().equals(call)
                                    && entry.subject().variant().startsWith(name(variant)))
                            .findFirst()
                            .map(Entry::ratio)
                            .orElse(Units.times(Double.NaN)));
        }
        worst.column(
                "Allocates",
                call -> Units.bytes(found.having(call).stream()
                        .mapToDouble(subject -> found.get(subject, call).allocated())
                        .max()
                        .orElseThrow()));
        showOneMap(found, report, calls);

        Table<Entry> misses = report.table(
                "Where we lose most:",
                entries.stream()
                        .filter(entry -> entry.share() > 1)
                        .limit(MISSES_SHOWN)
                        .toList());
        misses.column("Call", Entry::call);
        misses.column("On", entry -> entry.subject().label());
        misses.column("Waybake : plain, µs", entry -> pair(found, entry.subject(), entry.call()));
        misses.column("Ratio", Entry::ratio);
        String first = calls.isEmpty() ? "" : calls.get(0);
        report.chart(List.of(first, plain(first)));
    }

    /** The times themselves, for the first map and profile that were measured. */
    private static void showOneMap(Findings found, Report report, List<String> calls) {
        found.figures().keySet().stream().findFirst().ifPresent(first -> {
            String profile = first.variant().substring(0, first.variant().indexOf(", "));
            Table<String> times =
                    report.table("Waybake : plain in µs, on " + first.map() + " with " + profile + ":", calls);
            times.column("Call", call -> call);
            for (Case subject : found.figures().keySet()) {
                if (subject.map().equals(first.map()) && subject.variant().startsWith(profile)) {
                    times.column(subject.variant().substring(profile.length() + 2), call -> pair(found, subject, call));
                }
            }
        });
    }

    private static String pair(Findings found, Case subject, String call) {
        return Units.micros(found.get(subject, call).mean()) + " : "
                + Units.micros(found.get(subject, plain(call)).mean());
    }

    private static String plain(String call) {
        return "plain " + call;
    }

    static String name(Variant variant) {
        return variant == Variant.DEFAULT
                ? "8-moves"
                : variant == Variant.LINKS ? "links" : variant.label().replace(' ', '-');
    }
}
