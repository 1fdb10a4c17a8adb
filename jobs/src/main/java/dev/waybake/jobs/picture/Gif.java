package dev.waybake.jobs.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/** A looping GIF. All frames share one palette, so nothing flickers, and each holds only the pixels that changed. */
public final class Gif {
    private static final int UNCHANGED = 0;
    private static final int SHADES = 1 << 18;
    private static final int SAMPLE_FRAMES = 4;

    private final int[] palette = new int[256];
    private final byte[] indexByShade = new byte[SHADES];
    private final byte[] shown;

    /** Takes the commonest colours of a few frames. */
    private Gif(int count, IntFunction<BufferedImage> frames) {
        int[] uses = new int[SHADES];
        int[] colours = new int[SHADES];
        int[] pixels = {};
        for (int sample = 0; sample < SAMPLE_FRAMES; sample++) {
            pixels = pixels(frames.apply(sample * (count - 1) / (SAMPLE_FRAMES - 1)));
            for (int colour : pixels) {
                uses[shade(colour)]++;
                colours[shade(colour)] = colour;
            }
        }
        shown = new byte[pixels.length];
        int[] commonest = IntStream.range(0, SHADES)
                .filter(shade -> uses[shade] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(shade -> -uses[shade]))
                .mapToInt(shade -> colours[shade])
                .toArray();
        Arrays.setAll(palette, i -> i == UNCHANGED ? 0 : commonest[(i - 1) % commonest.length]);
    }

    /** Encodes frames of one size and of type {@code TYPE_INT_RGB}, each shown for so many hundredths of a second. */
    public static byte[] encode(int count, IntFunction<BufferedImage> frames, IntUnaryOperator hundredths)
            throws IOException {
        Gif gif = new Gif(count, frames);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        return Images.encode(out -> {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < count; i++) {
                BufferedImage frame = gif.changes(frames.apply(i));
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), plain);
                String format = metadata.getNativeMetadataFormatName();
                metadata.setFromTree(format, timing(format, hundredths.applyAsInt(i), i == 0));
                writer.writeToSequence(new IIOImage(frame, null, metadata), plain);
            }
            writer.endWriteSequence();
        });
    }

    private BufferedImage changes(BufferedImage frame) {
        IndexColorModel model = new IndexColorModel(8, palette.length, palette, 0, false, UNCHANGED, 0);
        BufferedImage changes =
                new BufferedImage(frame.getWidth(), frame.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) changes.getRaster().getDataBuffer()).getData();
        int[] pixels = pixels(frame);
        for (int i = 0; i < pixels.length; i++) {
            int shade = shade(pixels[i]);
            if (indexByShade[shade] == UNCHANGED) {
                indexByShade[shade] = nearest(pixels[i]);
            }
            if (shown[i] != indexByShade[shade]) {
                shown[i] = indexByShade[shade];
                indices[i] = shown[i];
            }
        }
        return changes;
    }

    private byte nearest(int colour) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = UNCHANGED + 1; i < palette.length; i++) {
            int error = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = (colour >> shift & 0xff) - (palette[i] >> shift & 0xff);
                error += difference * difference;
            }
            if (error < least) {
                least = error;
                best = i;
            }
        }
        return (byte) best;
    }

    private static IIOMetadataNode timing(String format, int hundredths, boolean startsLoop) {
        IIOMetadataNode root = new IIOMetadataNode(format);
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", String.valueOf(UNCHANGED));
        control.setAttribute("delayTime", String.valueOf(hundredths));
        if (startsLoop) {
            IIOMetadataNode forever = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            forever.setAttribute("applicationID", "NETSCAPE");
            forever.setAttribute("authenticationCode", "2.0");
            forever.setUserObject(new byte[] {1, 0, 0});
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        return (IIOMetadataNode) parent.appendChild(new IIOMetadataNode(name));
    }

    /** A colour cut to 6 bits a channel. */
    private static int shade(int colour) {
        return (colour >> 6 & 0x3f000) | (colour >> 4 & 0xfc0) | (colour >> 2 & 0x3f);
    }

    private static int[] pixels(BufferedImage frame) {
        return ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
    }
}
