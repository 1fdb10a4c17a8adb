package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Move;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.Spot;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** What a navigator learns of islands stays true for later questions, with moves that cannot be undone too. */
final class ReachabilityTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 60);
    private static final List<Move> CLIFFS =
            List.of(new Move(1, 0, 1), new Move(-1, 0, 1), new Move(0, 1, 1), new Move(0, -1, 2), new Move(0, 3, 3));
    private static final List<Move> VAULTS =
            List.of(new Move(1, 0, 1), new Move(-1, 0, 1), new Move(0, 1, 1), new Move(2, -30, 9));

    @Test
    void everyAnswerAgreesWithTheReference() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 70);
            Profile profile = seed % 3 > 0
                    ? RandomMaps.profile(random, map)
                    : Profile.DEFAULT.withMoves(seed % 4 == 0 ? VAULTS : CLIFFS);
            play(seed, random, map, profile);
        }
    }

    @Test
    void roomsThatOneWayDoorsJoinAreToldApart() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            play(seed, random, roomsWithDoors(random), Profile.DEFAULT);
        }
    }

    /** Rubble has so many zones that they are worth keeping through an edit, and many cells that alone join two. */
    @Test
    void whatIsKeptThroughAnEditStillHolds() {
        for (int seed = 0; seed < GAMES / 2; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = withRubble(random, RandomMaps.mapWithRules(random, 100));
            Profile profile = RandomMaps.profileWithRules(random, map);
            Reference reference = new Reference(map, profile);
            Navigator nav = World.of(map, profile).navigator();
            List<RandomEdit.Kind> mix = seed % 2 == 0 ? RandomEdit.mix(random) : RandomEdit.mixWithRules(random);
            for (int turn = 0; turn < 40; turn++) {
                RandomEdit edit = RandomEdit.of(random, map, mix);
                edit.applyTo(nav.world());
                edit.applyTo(reference);
                Spot goal = edit.first().plus(random.nextInt(-1, 2), random.nextInt(-1, 2));
                if (reference.canStand(goal.x(), goal.y())) {
                    Field field = reference.to(goal.x(), goal.y());
                    for (Spot from : reference.standable()) {
                        assertAgrees(seed, nav, reference, from, goal, field);
                    }
                }
            }
        }
    }

    private static GridMap withRubble(SplittableRandom random, GridMap map) {
        GridMap.Builder rubble = map.toBuilder();
        for (int i = 0; i < map.width() * map.height() / 3; i++) {
            Spot at = RandomMaps.spot(random, map);
            rubble.set(at.x() - map.info().originX(), at.y() - map.info().originY(), Terrain.WALL);
        }
        return rubble.build();
    }

    /** Half of the doors have another beside them that leads back. */
    private static GridMap roomsWithDoors(SplittableRandom random) {
        int room = 6 + random.nextInt(20);
        int across = 2 + random.nextInt(4);
        GridMap.Builder rooms = GridMap.builder(room * across, room * across);
        for (int i = 0; i < across * across; i++) {
            rooms.fill(i % across * room, i / across * room, room - 1, room - 1, Terrain.GROUND);
        }
        for (int doors = random.nextInt(2 * across * across); doors > 0; doors--) {
            int[] at = random.ints(4, 0, across)
                    .map(place -> place * room + random.nextInt(room - 2))
                    .toArray();
            if (at[0] != at[2]) {
                rooms.link(new Link(at[0], at[1], at[2], at[3], 1));
                if (random.nextBoolean()) {
                    rooms.link(new Link(at[2], at[3] + 1, at[0], at[1] + 1, 1));
                }
            }
        }
        return rooms.build();
    }

    private static void play(int seed, SplittableRandom random, GridMap map, Profile profile) {
        Reference reference = new Reference(map, profile);
        Navigator nav = World.of(map, profile).navigator();
        List<RandomEdit.Kind> mix = RandomEdit.mix(random);
        for (int turn = 0; turn < 12; turn++) {
            if (seed % 2 == 1 && turn == 4) {
                nav.world().prepare();
            }
            Spot goal = RandomMaps.end(random, reference);
            Field field = reference.to(goal.x(), goal.y());
            for (int query = 0; query < 20; query++) {
                assertAgrees(seed, nav, reference, RandomMaps.end(random, reference), goal, field);
            }
            for (int edits = turn % 3 == 2 ? 6 : 0; edits > 0; edits--) {
                RandomEdit edit = RandomEdit.of(random, map, mix);
                edit.applyTo(nav.world());
                edit.applyTo(reference);
            }
        }
    }

    private static void assertAgrees(int seed, Navigator nav, Reference reference, Spot from, Spot goal, Field field) {
        assertEquals(
                reference.status(from.x(), from.y(), goal.x(), goal.y(), field.at(from)),
                nav.reachability(from.x(), from.y(), goal.x(), goal.y()),
                () -> "seed " + seed + ", from " + from + " to " + goal);
    }
}
