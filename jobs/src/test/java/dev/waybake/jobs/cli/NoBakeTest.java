package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code route}, {@code query} and {@code bench} take a map, with the options of {@code bake}, in place of tables. */
final class NoBakeTest {
    @TempDir
    Path folder;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Files.writeString(folder.resolve("rooms.txt"), Baked.ROOMS);
    }

    @Test
    void routesOnAMapByTheOptionsOfTheDefaultProfile() throws IOException {
        Path links = Files.writeString(folder.resolve("links.csv"), "x1,y1,x2,y2,cost\n0,0,11,0,2\n");
        waybake("route", map, "--from", "0,0", "--to", "2,2").exits(0, "cost 2.828");
        waybake("route", map, "--from", "0,0", "--to", "2,2", "--moves", 4).exits(0, "cost 4.000000");
        waybake("route", map, "--from", "3,1", "--to", "4,2", "--corners", "one")
                .exits(0, "cost 1.414");
        waybake("route", map, "--from", "0,0", "--to", "6,0", "--size", 2).exits(1, "unreachable");
        waybake("route", map, "--from", "0,0", "--to", "11,0", "--links", links).exits(0, "cost 2.000000");
    }

    @Test
    void anOptionAndAConfigKeyPriceGroundBesideWallsAndVerifyAgrees() throws IOException {
        Path config = Files.writeString(folder.resolve("wary.yaml"), "beside_walls: 0.5");
        Path tables = folder.resolve("wary");
        waybake("route", map, "--from", "0,0", "--to", "1,0", "--beside-walls", 0.5)
                .exits(0, "cost 1.500000");
        waybake("bake", map, "--config", config, "--no-spark", "--out", tables).exits(0);
        waybake("route", tables, "--from", "0,0", "--to", "1,0").exits(0, "cost 1.500000");
        waybake("verify", tables).exits(0);
        waybake("route", map, "--from", "0,0", "--to", "1,0", "--beside-walls", -1)
                .isRefused("beside walls");
    }

    @Test
    void queriesAndTimesAProfileOfAConfig() throws IOException {
        Path config = Files.writeString(folder.resolve("npcs.yaml"), "profiles: {rat: , rook: {moves: 4}}");
        Run.withInput("distance 0 0 2 2", "query", map, "--config", config, "--profile", "rook")
                .exits(0, "\"cost\":4.000000");
        waybake("bench", map, "--config", config, "--profile", "rook", "--random", 5, "--json")
                .exits(0, "\"profile\":\"rook\"", "\"trips\":5");
        waybake("query", map, "--config", config).isRefused("--profile one of: rat, rook");
        waybake("query", map, "--config", config, "--size", 2).isRefused("--config names the profiles");
    }

    @Test
    void refusesOptionsThatWouldDoNothing() {
        Path tables = Baked.of(folder, Baked.ROOMS);
        waybake("query", tables, "--moves", 4).isRefused("tables keep the options of their bake");
        waybake("query", tables, "--layer", "walls").isRefused("tables keep the options of their bake");
        waybake("query", map, "--memory", "1m").isRefused("--memory", "is a map");
    }

    @Test
    void knowsAPackThatIsNamedLikeAMap() {
        Path pack = folder.resolve("level.map");
        waybake("pack", Baked.of(folder, Baked.ROOMS), "--out", pack).exits(0);
        waybake("route", pack, "--from", "0,0", "--to", "3,0").exits(0, "cost 3.000000");
    }
}
