package dev.waybake.bench.suites;

import dev.waybake.map.GridMap;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/** Writes a map's walls and ground in each format that can be imported. */
enum MapWriter {
    MOVING_AI("world.map"),
    DRAWN("world.txt"),
    CSV("world.csv"),
    PNG("world.png"),
    TILED_CSV("world-csv.tmx"),
    TILED_ZLIB("world-zlib.tmx"),
    TILED_JSON("world.tmj"),
    LDTK("world.ldtk");

    private static final String TMX = """
            <map version="1.10" orientation="orthogonal" width="$W" height="$H" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
            <layer id="1" name="collision" width="$W" height="$H"><data $ENCODING>$CELLS</data></layer></map>
            """;
    private static final String TMJ = """
            {"type": "map", "orientation": "orthogonal", "width": $W, "height": $H, "tilewidth": 16, "tileheight": 16,
             "tilesets": [{"firstgid": 1, "name": "tiles", "tilewidth": 16, "tileheight": 16, "tilecount": 1}],
             "layers": [{"type": "tilelayer", "name": "collision", "width": $W, "height": $H, "data": [$CELLS]}]}
            """;
    private static final String PROJECT = """
            {"defs": {"layers": [{"__type": "IntGrid", "identifier": "Collisions", "gridSize": 1,
              "intGridValues": [{"value": 1, "identifier": "wall"}]}]},
             "levels": [{"identifier": "Level", "pxWid": $W, "pxHei": $H, "layerInstances": [{"__type": "IntGrid",
              "__identifier": "Collisions", "__gridSize": 1, "__cWid": $W, "__cHei": $H, "intGridCsv": [$CELLS]}]}]}
            """;

    private final String fileName;

    MapWriter(String fileName) {
        this.fileName = fileName;
    }

    String fileName() {
        return fileName;
    }

    void write(GridMap map, Path file) throws IOException {
        switch (this) {
            case MOVING_AI ->
                write(map, file, "type octile\nheight $H\nwidth $W\nmap\n$CELLS\n", cells(map, ".@", "", "\n"));
            case DRAWN -> write(map, file, "$CELLS\n", cells(map, ".#", "", "\n"));
            case CSV -> write(map, file, "$CELLS\n", cells(map, ".#", ",", "\n"));
            case PNG -> ImageIO.write(image(map), "png", file.toFile());
            case TILED_CSV -> write(map, file, TMX.replace("$ENCODING", "encoding=\"csv\""), numbers(map));
            case TILED_ZLIB ->
                write(map, file, TMX.replace("$ENCODING", "encoding=\"base64\" compression=\"zlib\""), deflated(map));
            case TILED_JSON -> write(map, file, TMJ, numbers(map));
            case LDTK -> write(map, file, PROJECT, numbers(map));
        }
    }

    private static void write(GridMap map, Path file, String template, String cells) throws IOException {
        String sized =
                template.replace("$W", Integer.toString(map.width())).replace("$H", Integer.toString(map.height()));
        Files.writeString(file, sized.replace("$CELLS", cells));
    }

    private static String numbers(GridMap map) {
        return cells(map, "01", ",", ",\n");
    }

    private static String cells(GridMap map, String groundAndWall, String betweenCells, String betweenRows) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < map.height(); y++) {
            text.append(y == 0 ? "" : betweenRows);
            for (int x = 0; x < map.width(); x++) {
                text.append(x == 0 ? "" : betweenCells).append(groundAndWall.charAt(wall(map, x, y)));
            }
        }
        return text.toString();
    }

    private static String deflated(GridMap map) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            byte[] row = new byte[Integer.BYTES * map.width()];
            for (int y = 0; y < map.height(); y++) {
                for (int x = 0; x < map.width(); x++) {
                    row[Integer.BYTES * x] = (byte) wall(map, x, y);
                }
                out.write(row);
            }
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private static BufferedImage image(GridMap map) {
        BufferedImage image = new BufferedImage(map.width(), map.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                image.setRGB(x, y, wall(map, x, y) == 1 ? 0 : 0xffffff);
            }
        }
        return image;
    }

    private static int wall(GridMap map, int x, int y) {
        return map.terrainAt(x, y).isWall() ? 1 : 0;
    }
}
