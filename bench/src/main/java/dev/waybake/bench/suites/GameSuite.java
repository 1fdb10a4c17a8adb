package dev.waybake.bench.suites;

import dev.waybake.World;
import dev.waybake.bench.games.Colony;
import dev.waybake.bench.games.Game;
import dev.waybake.bench.games.Paths;
import dev.waybake.bench.games.PlainPaths;
import dev.waybake.bench.games.TowerDefence;
import dev.waybake.bench.games.WaybakePaths;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.map.BakeOptions;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Whole games, tick by tick from a cold start, played with Waybake and with plain searches. */
final class GameSuite implements Suite {
    private static final String OURS = "Waybake";
    private static final String LAZY = "Waybake, unprepared";
    private static final String PLAIN = "Plain";
    private static final int TICKS = 6000;

    /** One query in so many is checked. It is odd, so that no gate or pawn is always passed over. */
    private static final int CHECKED = 7;

    /** A game on a square of this side; a colony takes its ground from a drawn map. */
    private record Match(String name, int side, String ground) implements Serializable {
        Game start(List<MapFile> maps, int ticks) {
            return ground.isEmpty()
                    ? new TowerDefence(side)
                    : new Colony(maps.get(0).read(), side, ticks);
        }
    }

    private static final List<Match> MATCHES = List.of(
            new Match("colony-250", 250, "colony-256"),
            new Match("colony-512", 512, "colony-512"),
            new Match("towers-128", 128, ""),
            new Match("towers-256", 256, ""));

    @Override
    public List<String> parts() {
        return MATCHES.stream().map(Match::name).toList();
    }

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        for (Match match : lab.only().of(MATCHES, Match::name)) {
            List<MapFile> maps = lab.inputs().drawn().stream()
                    .filter(map -> map.name().equals(match.ground()))
                    .toList();
            if (maps.isEmpty() && !match.ground().isEmpty()) {
                lab.findings().notes().add(match.name() + " was not played, for want of " + match.ground() + ".txt.");
                continue;
            }
            int ticks = new Stopwatch(lab.scale()).scaled(TICKS, 100);
            Case subject = new Case(match.name(), "");
            for (String side : List.of(OURS, LAZY, PLAIN)) {
                lab.fork(subject, trial -> play(trial, match.start(maps, ticks), ticks, side));
            }
            lab.fork(subject, trial -> check(trial, match.start(maps, ticks), ticks));
        }
    }

    private static void play(Trial trial, Game game, int ticks, String side) {
        double start = Stopwatch.now();
        Paths paths = paths(game, side);
        trial.add(loading(side), Figure.ofSeconds(Stopwatch.now() - start));
        Timing timing = trial.add(side, trial.watch().onceEach(ticks, tick -> game.tick(tick, paths)));
        trial.add(
                worst(side),
                Figure.ofSeconds(Arrays.stream(timing.nanos()).max().orElseThrow() / 1e9));
    }

    private static void check(Trial trial, Game game, int ticks) {
        DoubleStream.Builder ours = DoubleStream.builder();
        DoubleStream.Builder theirs = DoubleStream.builder();
        Paths both = Paths.checked(paths(game, OURS), paths(game, PLAIN), CHECKED, (one, other) -> {
            ours.add(one);
            theirs.add(other);
        });
        IntStream.range(0, ticks).forEach(tick -> game.tick(tick, both));
        trial.check(PLAIN, theirs.build().toArray(), ours.build().toArray());
    }

    private static Paths paths(Game game, String side) {
        if (side.equals(PLAIN)) {
            return new PlainPaths(game.map(), game.profiles());
        }
        World world = World.of(game.map(), BakeOptions.DEFAULT.withProfiles(game.profiles()));
        if (side.equals(OURS)) {
            world.prepare();
        }
        return new WaybakePaths(world, game.grid());
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        List<Case> games = found.having(OURS);
        report.add(Target.atLeast("Lead in the mean tick", 3, games, game -> found.ratio(game, PLAIN, OURS)));
        report.add(Target.atLeast(
                "Lead in the 99th percentile tick",
                3,
                games,
                game -> found.get(game, PLAIN).p99() / found.get(game, OURS).p99()));
        report.add(Target.atLeast(
                "Lead in the worst tick", 1, games, game -> found.ratio(game, worst(PLAIN), worst(OURS))));
        report.table("A tick:", OURS).times(OURS, LAZY, PLAIN).allocated("Waybake allocates", OURS);
        report.table("The worst tick, and the work before the first:", OURS)
                .times(worst(OURS), worst(LAZY), worst(PLAIN), loading(OURS), loading(LAZY), loading(PLAIN));
        report.chart(List.of(OURS, LAZY, PLAIN));
    }

    private static String worst(String side) {
        return side + ", worst";
    }

    private static String loading(String side) {
        return side + ", loading";
    }
}
