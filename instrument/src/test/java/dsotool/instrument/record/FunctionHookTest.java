package dsotool.instrument.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionHookTest {
  @Test
  void aBarePlaceHasTheDefaults() {
    assertThat(FunctionHook.parse("libc++.so+0xCCA214"))
        .isEqualTo(
            new FunctionHook(
                "libc++.so", 0xCCA214, "libc++.so+0xCCA214", 4, null, 64, null, 0, false, false));
  }

  @ParameterizedTest
  @CsvSource({
    "a.exe, MODULE+0xOFFSET",
    "a.exe+1234, MODULE+0xOFFSET",
    "a.exe+0x140CCA214, absolute address",
    "a.exe+0x10:f:args=17, from 0 to 16",
    "a.exe+0x10:dump, dump= a number",
    "a.exe+0x10:f:retval, no option",
    "a.exe+0x10:minbits=8, without dumpbits"
  })
  void aMistakeIsNamed(String spec, String advice) {
    assertThatThrownBy(() -> FunctionHook.parse(spec)).hasMessageContainingAll(spec, advice);
  }
}
