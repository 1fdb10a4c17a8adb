package dev.waybake.jobs.input.lists;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads CSV files of fences. */
public final class FencesFile {
    private static final HeadedCsv.Columns COLUMNS =
            new HeadedCsv.Columns("fence", List.of("x", "y", "side"), List.of("one_way", "clear", "area"), false);

    private FencesFile() {}

    /** The fences of all the files that the options name, in the map's coordinates. One that is off it is refused. */
    public static List<Fence> named(MapImport job, MapInfo map) {
        List<Fence> fences = new ArrayList<>();
        for (InputFile file : job.fenceFiles()) {
            Map<String, CellSide> sides = new HashMap<>();
            List<Fence> own = HeadedCsv.read(file, COLUMNS, job::note, row -> fence(row, map, sides));
            job.note("Took " + Words.count(own.size(), "fence") + " from " + file.name());
            fences.addAll(own);
        }
        return fences;
    }

    private static Fence fence(HeadedCsv.Row row, MapInfo map, Map<String, CellSide> sides) {
        WrittenCell written = new WrittenCell(row.text("area"), row.whole("x"), row.whole("y"));
        boolean oneWay = row.truth("one_way");
        boolean clear = row.truth("clear");
        return Words.at(row.place(), () -> {
            GivenCell cell = written.on(map);
            Fence fence = new Fence(
                    cell.x(), cell.y(), sides.computeIfAbsent(row.text("side"), map.grid()::side), oneWay, clear);
            map.checkFence(fence);
            return fence;
        });
    }
}
