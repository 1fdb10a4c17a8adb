package dev.waybake.jobs.input.grid;

import dev.waybake.internal.util.IntIndex;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.IntMemo;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Reads a PNG with a cell of the map in each pixel: once for its colours, and once to paint them. */
public final class PngGrid {
    /** A larger picture is decoded in bands, so that it need not fit in memory at up to eight bytes a pixel. */
    private static final int BAND_PIXELS = 1 << 26;

    private final MapImport job;
    private final ImageReader decoder;
    private final int width;
    private final int height;
    private @Nullable Pixels band;
    private int bandTop;

    private PngGrid(MapImport job, ImageReader decoder) throws IOException {
        this.job = job;
        this.decoder = decoder;
        width = decoder.getWidth(0);
        height = decoder.getHeight(0);
        Words.checkAt(job.file().location(), () -> MapInfo.checkSize(width, height));
    }

    public static ImportedMap read(MapImport job) {
        return job.file().read(in -> {
            ImageReader decoder = ImageIO.getImageReadersByFormatName("png").next();
            try (ImageInputStream image = new MemoryCacheImageInputStream(in)) {
                decoder.setInput(image, false, true);
                return new PngGrid(job, decoder).paint();
            } catch (IIOException e) {
                throw job.refuse("this is not a PNG, or it is damaged (" + e.getMessage() + "); export it again");
            } finally {
                decoder.dispose();
            }
        });
    }

    private ImportedMap paint() throws IOException {
        Legend legend = new Legend(job.options(), Pixels::spelling);
        Map<Integer, Terrain> kinds = ColourMeanings.of(findColours(), legend, job);
        GridMap.Builder grid = job.grid(width, height);
        kinds.values().forEach(kind -> job.kind(grid, kind));
        IntMemo indexes = new IntMemo(colour -> job.kind(grid, kinds.getOrDefault(colour, Terrain.WALL)));
        forEachRow((colours, y) -> {
            for (int x = 0; x < colours.length; x++) {
                grid.set(x, y, indexes.get(colours[x]));
            }
        });
        legend.finish(grid, job);
        return job.finish(grid);
    }

    /** Each colour, with the first cell that has it. */
    private Map<Integer, String> findColours() throws IOException {
        Map<Integer, String> places = new TreeMap<>();
        IntIndex order = new IntIndex();
        forEachRow((colours, y) -> {
            for (int x = 0; x < colours.length; x++) {
                if (order.add(colours[x]) == places.size()) {
                    places.put(colours[x], x + "," + y);
                }
            }
            if (places.size() > MapInfo.MAX_KINDS) {
                throw job.refuse("the picture has over " + MapInfo.MAX_KINDS
                        + " colours; give a mask, or flat colours with one for each kind of terrain");
            }
        });
        return places;
    }

    /** Below eight bits, the decoder widens greys before it looks for the transparent one, and so misses it. */
    private int clearGrey() throws IOException {
        IIOMetadata metadata = decoder.getImageMetadata(0);
        Element chunks = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        Element header = (Element) chunks.getElementsByTagName("IHDR").item(0);
        int depth = Integer.parseInt(header.getAttribute("bitDepth"));
        return depth < Byte.SIZE
                        && chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element clear
                ? Integer.parseInt(clear.getAttribute("gray")) * 255 / ((1 << depth) - 1)
                : -1;
    }

    private void forEachRow(ObjIntConsumer<int[]> visitor) throws IOException {
        int bandRows = BAND_PIXELS / width;
        for (int y = 0; y < height; y++) {
            int top = y - y % bandRows;
            if (band == null || bandTop != top) {
                ImageReadParam region = decoder.getDefaultReadParam();
                region.setSourceRegion(new Rectangle(0, top, width, Math.min(bandRows, height - top)));
                band = new Pixels(decoder.read(0, region), clearGrey());
                bandTop = top;
            }
            visitor.accept(band.row(y - top), y);
        }
    }
}
