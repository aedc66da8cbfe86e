package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;

/** The programs by which compiled code is measured. Each gives its input, and checks its results against Java's. */
enum SmallProgram {
    SIEVE {
        @Override
        void run(Execution machine, String entryPoint) throws Fault {
            byte[] composite = new byte[8192];
            Arrays.fill(composite, (byte) 1);
            machine.globals().writeBytes("sieve.composite", composite);
            int[] primes = IntStream.range(2, composite.length)
                    .filter(n -> IntStream.rangeClosed(2, (int) Math.sqrt(n)).allMatch(factor -> n % factor != 0))
                    .toArray();
            IntStream.concat(IntStream.of(0, 1), IntStream.of(primes)).forEach(n -> composite[n] = 0);

            assertThat(machine.call(entryPoint)).isEqualTo(primes.length);
            assertThat(machine.globals().readBytes("sieve.composite")).isEqualTo(composite);
        }
    },
    SORT {
        @Override
        void run(Execution machine, String entryPoint) throws Fault {
            int[] numbers =
                    new Random(SEED).ints(200, Short.MIN_VALUE, Short.MAX_VALUE).toArray();
            machine.globals().writeBytes("sort.numbers", words(numbers));
            Arrays.sort(numbers);

            machine.call(entryPoint);
            assertThat(machine.globals().readBytes("sort.numbers")).isEqualTo(words(numbers));
        }
    },
    FILL {
        @Override
        void run(Execution machine, String entryPoint) throws Fault {
            var random = new Random(SEED);
            byte[] ground = new byte[SQUARES];
            for (int square = 0; square < SQUARES; square++) {
                boolean edge = square < WIDTH || square >= SQUARES - WIDTH || (square + 1) % WIDTH < 2;
                ground[square] = (byte) (edge || random.nextInt(4) == 0 ? 1 : 0);
            }
            int start = (SQUARES + WIDTH) / 2;
            ground[start] = 0;
            machine.globals().writeBytes("fill.ground", ground);
            int reached = flood(ground, start);

            assertThat(machine.call(entryPoint, start)).isEqualTo(reached).isGreaterThan(SQUARES / 2);
            assertThat(machine.globals().readBytes("fill.ground")).isEqualTo(ground);
        }
    },
    LOOKUP {
        @Override
        void run(Execution machine, String entryPoint) throws Fault {
            var random = new Random(SEED);
            byte[] cost = new byte[64];
            random.nextBytes(cost);
            byte[] terrain = new byte[SQUARES];
            int total = 0;
            for (int square = 0; square < SQUARES; square++) {
                terrain[square] = (byte) random.nextInt(cost.length);
                total += cost[terrain[square]] & 0xFF;
            }
            machine.globals().writeBytes("lookup.cost", cost);
            machine.globals().writeBytes("lookup.terrain", terrain);

            assertThat(machine.call(entryPoint)).isEqualTo(total & 0xFFFF);
        }
    },
    ARITHMETIC {
        @Override
        void run(Execution machine, String entryPoint) throws Fault {
            int number = SEED;
            int total = 0;
            for (int round = 0; round < 200; round++) {
                number = number * 25_173 + 13_849 & 0xFFFF;
                total += number % (int) Math.sqrt(number);
            }

            assertThat(machine.call(entryPoint, SEED)).isEqualTo(total & 0xFFFF);
        }
    };

    private static final int SEED = 1;
    private static final int WIDTH = 32;
    private static final int SQUARES = 24 * WIDTH;

    abstract void run(Execution machine, String entryPoint) throws Fault;

    String module() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static byte[] words(int[] numbers) {
        var bytes = ByteBuffer.allocate(2 * numbers.length);
        IntStream.of(numbers).forEach(number -> bytes.putShort((short) number));
        return bytes.array();
    }

    private static int flood(byte[] ground, int square) {
        if (ground[square] != 0) {
            return 0;
        }
        ground[square] = 2;
        return 1
                + IntStream.of(-WIDTH, -1, 1, WIDTH)
                        .map(step -> flood(ground, square + step))
                        .sum();
    }
}
