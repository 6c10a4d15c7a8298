package dsotool.ids.pc.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.icedland.iced.x86.FlowControl;
import dsotool.ids.InputFile;
import dsotool.ids.pc.pe.PeHeaders;
import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.pe.Section;
import dsotool.ids.pc.x86.Program;
import dsotool.testing.Judges;
import dsotool.testing.Project;
import dsotool.testing.clients.Sources;
import dsotool.testing.clients.WindowsBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The interpreter against this machine's own processor, on the same assembly. */
class CpuTest {
  private static final long[] EDGES = {
    0, 1, -1, 0x7F, 0x80, 0xFF, 0x8000, 0x7FFF_FFFF, 0x8000_0000L, Long.MIN_VALUE, Long.MAX_VALUE
  };
  private static final String ALL_FLAGS = "c z s o p";

  /** Instructions, and the flags that they leave defined. */
  private record Case(String code, String flags) {}

  @Test
  void everyInstructionLeavesWhatTheProcessorLeaves(@TempDir Path folder) throws IOException {
    Project.require("amd64".equals(System.getProperty("os.arch")), "an x64 processor");
    List<Case> cases = cases();
    String assembly = assemblyOf(cases);
    Path exe = WindowsBuild.RELEASE_64.link(folder, Map.of("cases.S", assembly));
    Path program = folder.resolve("native");
    Judges.run(
        Judges.program("clang"),
        "-o",
        program.toString(),
        exe.resolveSibling("cases.S").toString(),
        Files.writeString(
                folder.resolve("native.c"),
                Sources.beside(CpuTest.class, "native.c").get("native.c"))
            .toString());
    PeImage image = PeHeaders.parse(InputFile.read(exe));
    long table =
        image.sections().stream().filter(Section::writable).findFirst().orElseThrow().start();
    Random random = new Random(1);
    List<String> inputs = new ArrayList<>();
    List<String> ours = new ArrayList<>();
    Code code = new Code(new Program(image));
    for (int number = 0; number < cases.size(); number++) {
      for (int i = 0; i < 40; i++) {
        long[] state = stateOf(random);
        inputs.add(number + " " + hex(LongStream.of(state)));
        ours.add(interpret(image, code, image.read(table + 8L * number, 8).orElseThrow(), state));
      }
    }

    List<String> theirs =
        Judges.run(program.toString(), Files.write(folder.resolve("states"), inputs).toString())
            .lines()
            .toList();
    assertThat(theirs).hasSameSizeAs(ours);
    assertThat(
            IntStream.range(0, ours.size())
                .filter(i -> !ours.get(i).equals(theirs.get(i)))
                .mapToObj(i -> cases.get(i / 40).code)
                .distinct())
        .isEmpty();
  }

  private static List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    for (String pair :
        List.of(
            "al, dl", "ah, dl", "ax, dx", "eax, edx", "rax, rdx", "dword ptr [r10 + 56], edx")) {
      String first = pair.substring(0, pair.lastIndexOf(','));
      add(cases, "add sub adc sbb and or xor cmp test xchg xadd mov", pair, ALL_FLAGS);
      add(cases, "add sub and cmp", first + ", -3", ALL_FLAGS);
      add(cases, "inc dec neg not", first, ALL_FLAGS);
      add(cases, "shl shr sar rol ror", first + ", 3", "c z s");
      add(cases, "shl shr sar rol ror", first + ", cl", "z s");
      add(cases, "mul imul", first, "c o");
    }
    for (String pair : List.of("eax, edx", "rax, rdx")) {
      add(cases, "imul", pair, "c o");
      add(cases, "imul", pair + ", -77", "c o");
      add(cases, "bt bts btr btc", pair, "c");
      add(cases, "popcnt bsf bsr", pair, "z");
      add(
          cases,
          "cmovo cmovno cmovb cmovae cmove cmovne cmovbe cmova cmovs cmovns cmovp cmovnp cmovl"
              + " cmovge cmovle cmovg",
          pair,
          "");
    }
    Stream.of(
            "cbw",
            "cwde",
            "cdqe",
            "cdq",
            "cqo",
            "bswap eax",
            "bswap rax",
            "movsx eax, dl",
            "movsx rax, dx",
            "movsxd rax, edx",
            "movzx eax, dh",
            "lea eax, [rcx + 8 * rdx - 5]",
            "cmpxchg ecx, edx",
            "cmpxchg rcx, rdx",
            "push rdx; pop rax",
            "or ecx, 1; xor edx, edx; div ecx",
            "or rcx, 1; xor edx, edx; div rcx",
            "mov ecx, -7; cdq; idiv ecx",
            "mov ecx, 7; cqo; idiv rcx",
            "or cl, 1; mov ah, 0; div cl",
            "push rdi; lea rdi, [r10 + 57]; mov ecx, 3; rep stosw; pop rdi",
            "push rdi; push rsi; mov rsi, r10; lea rdi, [r10 + 56]; mov ecx, 7; rep movsb; pop rsi;"
                + " pop rdi",
            "push rdi; mov rdi, r10; mov ecx, 20; repne scasb; pop rdi",
            "movd eax, xmm1",
            "movq xmm0, rdx",
            "movd xmm0, edx",
            "movss xmm0, [r10]",
            "movsd xmm0, [r10]",
            "movhps xmm0, [r10]",
            "movlps xmm0, [r10]",
            "movss [r10 + 56], xmm1",
            "movhps [r10 + 56], xmm1",
            "pinsrw xmm0, edx, 5",
            "pextrw eax, xmm1, 6",
            "pmovmskb eax, xmm1",
            "movmskps eax, xmm1",
            "cvtsi2ss xmm0, edx",
            "cvtsi2sd xmm0, rdx",
            "cvttss2si eax, xmm1",
            "cvttss2si rax, dword ptr [r10 + 24]",
            "cvttsd2si eax, xmm1",
            "cvtss2si eax, xmm1")
        .forEach(code -> cases.add(new Case(code, "")));
    add(
        cases,
        "movaps movss movsd movq movlhps movhlps xorps andps andnps orps paddb paddw paddd paddq"
            + " psubd psubq pmuludq pcmpeqb pcmpeqw pcmpeqd pcmpgtd punpcklbw punpcklwd punpckldq"
            + " punpcklqdq punpckhbw punpckhwd punpckhdq punpckhqdq addss subss mulss divss minss"
            + " maxss addsd mulsd addps mulps cvtss2sd cvtsd2ss cvtps2pd cvtpd2ps cvtdq2ps cvtdq2pd"
            + " cvttps2dq cmpltss cmpnless cmpeqps",
        "xmm0, xmm1",
        "");
    add(cases, "ucomiss comisd", "xmm0, xmm1", ALL_FLAGS);
    add(cases, "pshufd pshuflw shufps shufpd", "xmm0, xmm1, 0x9E", "");
    add(cases, "pslld psrld psrad psllq psrlq pslldq psrldq", "xmm0, 5", "");
    return cases;
  }

  private static void add(List<Case> cases, String mnemonics, String operands, String flags) {
    Stream.of(mnemonics.split(" "))
        .forEach(mnemonic -> cases.add(new Case(mnemonic + " " + operands, flags)));
  }

  /** Each case loads RAX, RCX, RDX, XMM0 and XMM1 from its state, and stores them and the flags. */
  private static String assemblyOf(List<Case> cases) {
    StringBuilder text =
        new StringBuilder(".intel_syntax noprefix\n.globl start\n.globl cases\n.text\nstart:\n");
    StringBuilder table = new StringBuilder(".data\ncases:\n");
    for (int number = 0; number < cases.size(); number++) {
      text.append(
              "case%d:\nmov r10, rcx; mov rax, [r10]; mov rcx, [r10 + 8]; mov rdx, [r10 + 16]\n"
                  .formatted(number))
          .append("movups xmm0, [r10 + 24]; movups xmm1, [r10 + 40]; cmp rcx, rdx\n")
          .append(cases.get(number).code)
          .append(
              "\n"
                  + "mov [r10], rax; mov [r10 + 8], rcx; mov [r10 + 16], rdx; movups [r10 + 24],"
                  + " xmm0\n");
      String flags = cases.get(number).flags;
      for (int i = 0; i < flags.length(); i += 2) {
        text.append("set%c [r10 + %d]\n".formatted(flags.charAt(i), 40 + i));
      }
      text.append("ret\n");
      table.append(".quad case").append(number).append('\n');
    }
    return text.append(table).toString();
  }

  private static long[] stateOf(Random random) {
    long[] state = new long[8];
    for (int i = 0; i < state.length; i++) {
      state[i] =
          i >= 3
              ? Vector.bitsOf(4, random.nextInt(41) / 4.0 - 5.1) << 32
                  | Vector.bitsOf(4, random.nextInt(9) * 0.7 + 0.1)
              : random.nextBoolean() ? EDGES[random.nextInt(EDGES.length)] : random.nextLong();
    }
    return state;
  }

  private static String interpret(PeImage image, Code code, long entry, long[] state) {
    Ram ram = new Ram(image);
    Cpu cpu = new Cpu(ram);
    cpu.reset();
    // Across the end of a page.
    long block = ram.newBlock() + 0xD3;
    IntStream.range(0, state.length).forEach(i -> ram.store(block + 8L * i, 8, state[i]));
    cpu.set(Cpu.RCX, block);
    for (Op op = code.at(entry); op.flow != FlowControl.RETURN; op = code.after(op)) {
      cpu.execute(op);
    }
    return hex(IntStream.range(0, state.length).mapToLong(i -> ram.load(block + 8L * i, 8)));
  }

  private static String hex(LongStream words) {
    return words.mapToObj(Long::toHexString).collect(Collectors.joining(" "));
  }
}
