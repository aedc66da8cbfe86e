package org.sandtable.exchange;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.sandtable.model.text.SourceException;

/** Reads and writes PNG files. */
final class Png {
    private static final int MAX_SIDE = 4096;
    private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504E470D0A1A0A");

    // The header chunk.
    private static final int DEPTH = 8;
    private static final int COLOUR_TYPE = 9;
    private static final int GREY = 0;

    private Png() {}

    static boolean recognises(byte[] bytes) {
        return Arrays.equals(Arrays.copyOf(bytes, SIGNATURE.length), SIGNATURE);
    }

    static Pixels read(Source source) throws SourceException {
        return read(source.bytes(), source);
    }

    /** @param source the file that holds the picture, among other things perhaps */
    static Pixels read(byte[] bytes, Source source) throws SourceException {
        if (!recognises(bytes)) {
            throw source.refusal("This is not a PNG picture; save it again as PNG");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (width > MAX_SIDE || height > MAX_SIDE) {
                throw source.refusal("This picture is %s by %s, and the limit is %s by %s"
                        .formatted(width, height, MAX_SIDE, MAX_SIDE));
            }
            Map<String, byte[]> chunks = chunksOf(bytes);
            BufferedImage image = reader.read(0);
            boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
            var picture = new Pixels(width, height, grey ? (x, y) -> greyAt(image, x, y) : image::getRGB);
            return clearGreyIn(chunks).map(picture::without).orElse(picture);
        } catch (IOException e) {
            throw source.refusal("This PNG is cut short or damaged");
        } finally {
            reader.dispose();
        }
    }

    /** The first of each type. Java's reader looks at no checksum, and would take a damaged palette as it is. */
    private static Map<String, byte[]> chunksOf(byte[] bytes) throws IOException {
        var in = new DataInputStream(new ByteArrayInputStream(bytes, SIGNATURE.length, bytes.length));
        var chunks = new HashMap<String, byte[]>();
        while (!chunks.containsKey("IEND")) {
            int length = in.readInt();
            byte[] type = in.readNBytes(4);
            byte[] data = in.readNBytes(Math.max(0, length));
            var sum = new CRC32();
            sum.update(type);
            sum.update(data);
            if (length < 0 || in.readInt() != (int) sum.getValue()) {
                throw new IOException("A chunk's checksum is wrong");
            }
            chunks.putIfAbsent(new String(type, StandardCharsets.US_ASCII), data);
        }
        return chunks;
    }

    /** The grey that stands for transparency in a picture of under eight bits a pixel, which Java's reader misses. */
    private static Optional<Integer> clearGreyIn(Map<String, byte[]> chunks) {
        byte[] header = chunks.get("IHDR");
        return Optional.ofNullable(chunks.get("tRNS"))
                .filter(sample -> sample.length == 2 && header[COLOUR_TYPE] == GREY && header[DEPTH] < Byte.SIZE)
                .map(sample -> {
                    int white = (1 << header[DEPTH]) - 1;
                    return (sample[1] & white) * 255 / white * 0x010101;
                });
    }

    /** @param scale how many pixels wide and high each one becomes */
    static byte[] write(Pixels picture, int scale) {
        var image = new BufferedImage(picture.width() * scale, picture.height() * scale, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, picture.at(x / scale, y / scale));
            }
        }
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Java takes a grey sample for linear light, so getRGB would brighten it. */
    private static int greyAt(BufferedImage image, int x, int y) {
        var raster = image.getRaster();
        int white = (1 << image.getColorModel().getComponentSize(0)) - 1;
        int alpha = raster.getNumBands() > 1 ? raster.getSample(x, y, 1) * 255 / white : 255;
        return alpha << 24 | raster.getSample(x, y, 0) * 255 / white * 0x010101;
    }
}
