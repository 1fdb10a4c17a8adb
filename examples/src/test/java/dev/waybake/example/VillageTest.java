package dev.waybake.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.example.Creature.Kind;
import dev.waybake.map.GridMap;
import dev.waybake.map.WorldGrid;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The sample's rules, played without a window. The player starts at 4,2 and faces east. */
class VillageTest {
    private final Village village = new Village(GridMap.drawn("""
            ..............#.....
            ..............#.....
            ....................
            ..............#.....
            ..............#.....
            """), new WorldGrid(16, 16, 0, 0, false), 4, 2);

    @ParameterizedTest
    @EnumSource(names = {"CHASE", "WEAVE"})
    void huntersWaitBehindABuiltWallAndComeWhenItIsGone(Kind kind) {
        Walker hunter = village.spawn(kind, 19, 0).body();
        village.build(14, 2);
        play(20, 0);
        assertTrue(hunter.x() > 14);
        village.demolish(14, 2);
        play(20, 0);
        assertTrue(Math.abs(hunter.x() - 4) <= 1 && Math.abs(hunter.y() - 2) <= 1);
        assertFalse(hunter.isAt(4, 2));
    }

    @Test
    void theFlankerEndsBehindThePlayer() {
        Walker flanker = village.spawn(Kind.FLANK, 4, 0).body();
        play(20, 0);
        assertEquals(3, flanker.x());
    }

    @Test
    void theTimidOneRunsToTheFarEnd() {
        Walker timid = village.spawn(Kind.FLEE, 7, 2).body();
        play(20, 0);
        assertEquals(19, timid.x());
    }

    @Test
    void aBuiltWallStopsThePlayerToo() {
        village.build(8, 2);
        play(5, 1);
        assertTrue(village.player().isAt(7, 2));
    }

    @Test
    void theDogFollowsThePlayerThroughTheGap() {
        play(10, 1);
        assertEquals(
                List.of(18.5f * 16, 2.5f * 16),
                List.of(village.dog().x(), village.dog().y()));
    }

    @Test
    void everyVillagerGetsThroughTheGapAndNoneStandsOnAnother() {
        for (int y = 0; y < 4; y++) {
            village.villagers().add(10, y, 18, 2);
            village.villagers().add(18, y, 10, 2);
        }
        List<Walker> bodies = village.villagers().bodies();
        Set<Walker> crossed = new HashSet<>();
        for (int second = 0; second < 30; second++) {
            play(1, 0);
            assertEquals(
                    8,
                    bodies.stream()
                            .map(body -> List.of(body.x(), body.y()))
                            .distinct()
                            .count());
            bodies.stream()
                    .filter(body -> body.x() > 14 == (bodies.indexOf(body) % 2 == 0))
                    .forEach(crossed::add);
        }
        assertEquals(8, crossed.size());
    }

    private void play(int seconds, int steerX) {
        for (int frame = 0; frame < 10 * seconds; frame++) {
            village.update(0.1f, steerX, 0);
        }
    }
}
