package dev.waybake.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.World;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class MapJoinerTest {
    private static final double NONE = Double.POSITIVE_INFINITY;

    @Test
    void onlyWarpsLeadBetweenMapsThatStandAlone() {
        GridMap cave = GridMap.drawn("3.. .#.").toBuilder()
                .origin(-5, 7)
                .fence(new Fence(-4, 7, CellSide.EAST).asOneWay())
                .link(new Link(-5, 8, -3, 8, 9, "rope"))
                .build();
        GridMap world = new MapJoiner()
                .add("town", GridMap.drawn("..3"))
                .add("cave", cave)
                .warp(new Warp("Town", 2, 0, "cave", -5, 7))
                .build();
        assertEquals(1 + 2 + 1 + 2, cost(world, Profile.DEFAULT, "town", 0, 0, "cave", -4, 7));
        assertEquals(1 + 2 + 1 + 2 + 9, cost(world, Profile.DEFAULT, "town", 0, 0, "cave", -3, 8));
        assertEquals(NONE, cost(world, Profile.DEFAULT, "cave", -5, 7, "town", 2, 0));
        assertEquals(NONE, cost(world, Profile.DEFAULT.withTerrain("wall", 1), "cave", -5, 7, "town", 2, 0));
        assertEquals(
                1,
                world.info().terrain().stream()
                        .filter(kind -> kind.name().equals("3"))
                        .count());
    }

    @Test
    void packedMapsKeepTheirCellsAndLieFartherApartThanAnyJump() {
        Random random = new Random(15);
        for (Grid shape : Grid.values()) {
            MapJoiner joiner = new MapJoiner();
            Map<String, GridMap> maps = new TreeMap<>();
            long padded = 0;
            for (int i = 0; i < 30; i++) {
                GridMap.Builder map = GridMap.builder(1 + random.nextInt(90), 1 + random.nextInt(90))
                        .grid(shape.countedFrom(i, i))
                        .origin(random.nextInt(9) - 4, random.nextInt(9) - 4);
                MapInfo info = map.build().info();
                for (int n = 0; n < 40; n++) {
                    int x = random.nextInt(info.width());
                    int y = random.nextInt(info.height());
                    map.set(x, y, Terrain.ofCost(1 + random.nextInt(5)))
                            .fence(new Fence(
                                    x + info.originX(),
                                    y + info.originY(),
                                    shape.sides().get(n % 4)));
                }
                maps.put("m" + i, map.build());
                joiner.add("m" + i, map.build());
                padded += (info.width() + 32L) * (info.height() + 32);
            }
            GridMap world = joiner.build();
            assertTrue((long) world.width() * world.height() < 1.5 * padded);
            for (Area area : world.info().areas()) {
                assertSameCells(maps.get(area.name()), area, world);
                for (Area other : world.info().areas()) {
                    assertTrue(area.equals(other) || Math.max(gap(area, other), gap(other, area)) >= Move.MAX_REACH);
                }
            }
        }
    }

    @Test
    void mapsOfOnePlaneShareSeamsAndFarGroupsAreBroughtIn() {
        GridMap west = GridMap.drawn(".. ..").toBuilder()
                .fence(new Fence(1, 0, CellSide.EAST))
                .build();
        MapJoiner joiner =
                new MapJoiner().add("west", west, "land", -2, 10).add("east", GridMap.drawn(".. .."), "land", 0, 10);
        assertEquals("-2,10 to 1,11", joiner.build().info().extent());
        GridMap world =
                joiner.add("isle", GridMap.drawn("."), "land", 900_000, 0).build();
        assertEquals(3, cost(world, Profile.DEFAULT, "west", 1, 0, "east", 0, 0));
        assertEquals(3, cost(world, Profile.DEFAULT, "east", 0, 0, "west", 1, 0));
        assertTrue(world.width() < 50 && world.height() < 50);
    }

    @Test
    void neighboursAreFoundWhereverTheyLieAndWhicheverCameFirst() {
        GridMap cell = GridMap.drawn(".");
        for (int x = -300; x < 300; x++) {
            int at = x;
            MapJoiner joiner = new MapJoiner()
                    .add("first", cell, "land", at, at)
                    .add("last", cell, "land", at + 2 * MapJoiner.GAP, at - 2 * MapJoiner.GAP)
                    .add("between", cell, "land", at + MapJoiner.GAP, at - MapJoiner.GAP);
            assertThrows(BadInputException.class, () -> joiner.add("again", cell, "land", at, at));
            Areas areas = Areas.of(joiner.build().info().areas());
            assertEquals(
                    List.of("first", "between", "last"),
                    areas.stream().map(Area::name).toList());
            assertEquals(at, areas.named("first").left());
        }
    }

    @Test
    void whatDoesNotFitIsRefusedAndChangesNothing() {
        GridMap room = GridMap.drawn(".#");
        MapJoiner joiner = new MapJoiner()
                .add("a", room.toBuilder().set(0, 0, new Terrain("mud", 2)).build(), "land", 0, 0);
        Map.<String, Executable>of(
                        "Two areas are named 'A'", () -> joiner.add("A", room),
                        "'b' and 'a' overlap", () -> joiner.add("b", room, "land", 1, 0),
                        "different shapes",
                                () -> joiner.add(
                                        "b", room.toBuilder().grid(Grid.ODD_R).build()),
                        "of cost 3.0 in 'b'",
                                () -> joiner.add(
                                        "b",
                                        room.toBuilder()
                                                .set(0, 0, new Terrain("Mud", 3))
                                                .build()),
                        "b:0,0, but no map has that name", () -> joiner.warp(new Warp("a", 0, 0, "b", 0, 0)),
                        "cells are 0,0 to 1,0", () -> joiner.warp(new Warp("a", 0, 0, "a", 2, 0)),
                        "a:1,0, which is a wall", () -> joiner.warp(new Warp("a", 0, 0, "a", 1, 0)))
                .forEach((phrase, call) -> {
                    String message = assertThrows(BadInputException.class, call).getMessage();
                    assertTrue(message.contains(phrase), message);
                });
        assertEquals(1, joiner.build().info().areas().size());
        assertEquals(List.of(), joiner.build().info().links());
    }

    private static void assertSameCells(GridMap own, Area area, GridMap world) {
        for (int y = 0; y < own.height(); y++) {
            for (int x = 0; x < own.width(); x++) {
                int worldX = area.left() + x;
                int worldY = area.top() + y;
                assertEquals(own.terrainAt(area.ownX(worldX), area.ownY(worldY)), world.terrainAt(worldX, worldY));
                assertEquals(
                        own.fencesAt(x, y),
                        world.fencesAt(
                                worldX - world.info().originX(),
                                worldY - world.info().originY()));
                assertEquals(
                        own.info().grid().isShifted(area.ownX(worldX), area.ownY(worldY)),
                        world.info().grid().isShifted(worldX, worldY));
            }
        }
    }

    private static int gap(Area first, Area second) {
        return Math.max(second.left() - first.left() - first.width(), second.top() - first.top() - first.height());
    }

    private static double cost(GridMap world, Profile profile, String from, int x, int y, String to, int toX, int toY) {
        Area start = Areas.of(world.info().areas()).named(from);
        Area goal = Areas.of(world.info().areas()).named(to);
        return World.of(world, profile)
                .navigator()
                .distance(start.worldX(x), start.worldY(y), goal.worldX(toX), goal.worldY(toY));
    }
}
