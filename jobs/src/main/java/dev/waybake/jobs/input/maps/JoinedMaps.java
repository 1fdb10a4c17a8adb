package dev.waybake.jobs.input.maps;

import dev.waybake.internal.util.Locations;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tiled.TiledWorld;
import dev.waybake.jobs.input.tiled.TiledWorld.Member;
import dev.waybake.map.Area;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapJoiner;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads many map files, and Tiled's world files, as one world. */
final class JoinedMaps {
    private static final int MAPS_NAMED = 3;

    private final MapImport job;
    private final MapJoiner joiner = new MapJoiner();
    private final Map<String, Source> sources = new HashMap<>();
    private final Map<String, MapInfo> firstByPlane = new HashMap<>();
    private final Map<String, String> fileByArea = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, List<String>> mapsByNote = new LinkedHashMap<>();

    /** A map's file, and where a world file puts it if one does. */
    private record Source(
            MapImport job, String world, @Nullable Member member) {
        String name() {
            return MapFiles.nameOf(job.file());
        }
    }

    private JoinedMaps(MapImport job) {
        this.job = job;
    }

    /** The files that the options join or, if they name none, the world file that is being read. */
    static ImportedMap read(MapImport job) {
        JoinedMaps world = new JoinedMaps(job);
        List<String> given = job.options().joined();
        (given.isEmpty()
                        ? List.of(job.file().name())
                        : given.stream()
                                .sorted(Comparator.comparing(Locations::nameOf))
                                .toList())
                .forEach(location -> world.find(job.part(location)));
        if (world.sources.isEmpty()) {
            throw job.refuse(
                    "the world has no map that can be read; add some in Tiled. " + String.join(". ", job.notes()));
        }
        return world.join();
    }

    private void find(MapImport part) {
        if (!MapFiles.isWorld(part.file())) {
            sources.putIfAbsent(part.file().absoluteLocation(), new Source(part, "", null));
            return;
        }
        part.dependOnItself();
        for (Member member : TiledWorld.members(part.file())) {
            try {
                part.dependency(member.path(), "map");
            } catch (BadInputException missing) {
                job.list(member.place() + ": left out a map. " + missing.getMessage());
                continue;
            }
            if (MapFiles.isWorld(part.file().sibling(member.path()))) {
                throw new BadInputException(member.place() + ": a world cannot hold another; give both with --join");
            }
            Source placed = new Source(part.part(member.path()), part.file().location(), member);
            sources.merge(
                    placed.job.file().absoluteLocation(),
                    placed,
                    (known, later) -> known.member == null ? later : known);
        }
    }

    private ImportedMap join() {
        List<Source> ordered = sources.values().stream()
                .sorted(Comparator.comparing(Source::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(source -> source.job.file().location()))
                .toList();
        Warps warps = new Warps(joiner, job);
        ordered.forEach(source ->
                warps.know(source.name(), add(source), source.job.findings().exits()));
        if (ordered.stream().allMatch(source -> source.job.findings().isBare())) {
            // On its own, the map is refused with the ways to say where walls are.
            MapFiles.read(ordered.get(0).job.file(), ordered.get(0).job.options());
        }
        int taken = warps.addAll();
        job.note("Joined " + Words.count(ordered.size(), "map") + " with " + Words.count(taken, "warp"));
        mapsByNote.forEach((note, maps) -> job.note(some(maps) + ": " + note));
        List<String> bare = ordered.stream()
                .filter(source -> source.job.findings().isBare())
                .map(Source::name)
                .toList();
        if (!bare.isEmpty()) {
            job.list("Nothing marks any wall in " + Words.list(bare) + ", so all their cells are open");
        }
        return job.described(Words.at(job.file().location(), joiner::build));
    }

    private GridMap add(Source source) {
        ImportedMap read = MapFiles.read(source.job);
        GridMap map = read.map();
        String file = source.job.file().location();
        read.notes().forEach(note -> tell(source, note));
        for (String area : map.info().areas().isEmpty()
                ? List.of(source.name())
                : map.info().areas().stream().map(Area::name).toList()) {
            String other = fileByArea.put(area, file);
            if (other != null) {
                throw new BadInputException(
                        other + " and " + file + " would both be the area '" + area + "'; rename one");
            }
        }
        if (source.member == null || !layBeside(source, source.member, map)) {
            Words.at(file, () -> joiner.add(source.name(), map));
        }
        source.job.findings().rimFences().forEach(fence -> joiner.fence(source.name(), fence));
        return map;
    }

    /** Games also use world files for an overview, in which maps overlap; only warps can then lead to one. */
    private boolean layBeside(Source source, Member member, GridMap map) {
        // Maps whose tiles differ have no grid in common.
        String plane = source.world
                + map.info().properties().entrySet().stream()
                        .filter(one -> one.getKey().matches("tile\\.(width|height|orientation)"))
                        .toList();
        Point2D at = member.cell(map.info(), firstByPlane.computeIfAbsent(plane, unused -> map.info()));
        int x = (int) Math.floor(at.getX() + 0.5);
        int y = (int) Math.floor(at.getY() + 0.5);
        try {
            joiner.add(source.name(), map, plane, x, y);
        } catch (BadInputException misfit) {
            job.list(member.place() + ": laid apart, so only warps lead there, as " + misfit.getMessage());
            return false;
        }
        if (at.distance(x, y) > 0) {
            tell(source, "Moved to the nearest whole cell of " + source.world);
        }
        return true;
    }

    private void tell(Source source, String note) {
        mapsByNote.computeIfAbsent(note, unused -> new ArrayList<>()).add(source.name());
    }

    private static String some(List<String> maps) {
        return maps.size() <= MAPS_NAMED
                ? String.join(", ", maps)
                : maps.get(0) + " and " + (maps.size() - 1) + " other maps";
    }
}
