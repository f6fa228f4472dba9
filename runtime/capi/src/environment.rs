//! Gives Rust the floating-point environment that it assumes, whatever its host has set.

use register::Environment;

/// Runs `call` with subnormals kept, rounding to nearest and no traps. The host's settings and its
/// exception flags are then put back, even after a panic.
///
/// The optimiser takes arithmetic to be pure, and would be free to move it past a change of the
/// environment. So all that `call` captures is opaque until the change, and its result is used before
/// the change back.
#[inline]
pub fn in_default_environment<R>(mut call: impl FnOnce() -> R) -> R {
    let _host = Environment::replace();
    register::pin(&mut call);
    let mut result = call();
    register::pin(&mut result);
    result
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod register {
    use std::arch::asm;

    /// Counts as reading and writing all that `value` reaches, in order with the other `asm!` blocks.
    #[inline]
    pub fn pin<T>(value: &mut T) {
        // SAFETY: there is no instruction.
        unsafe { asm!("/* {} */", in(reg) value as *mut T, options(nostack, preserves_flags)) }
    }

    /// The host's MXCSR, which is restored on drop.
    #[cfg(target_arch = "x86_64")]
    pub struct Environment(u32);

    #[cfg(target_arch = "x86_64")]
    impl Environment {
        const DEFAULT: u32 = 0x1f80;
        const FLAGS: u32 = 0x3f;

        #[inline]
        pub fn replace() -> Self {
            let mut host = 0;
            // SAFETY: this writes the four bytes of `host`, and then sets the state that Rust assumes.
            unsafe {
                asm!("stmxcsr [{}]", in(reg) &mut host, options(nostack, preserves_flags));
                if host & !Self::FLAGS != Self::DEFAULT {
                    asm!("ldmxcsr [{}]", in(reg) &Self::DEFAULT, options(nostack));
                }
            }
            Self(host)
        }
    }

    #[cfg(target_arch = "x86_64")]
    impl Drop for Environment {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the register held this value before, and no arithmetic follows until the host's own.
            unsafe { asm!("ldmxcsr [{}]", in(reg) &self.0, options(nostack)) }
        }
    }

    /// The host's FPCR and FPSR, which are restored on drop. The default FPCR is 0.
    #[cfg(target_arch = "aarch64")]
    pub struct Environment {
        control: u64,
        flags: u64,
    }

    #[cfg(target_arch = "aarch64")]
    impl Environment {
        #[inline]
        pub fn replace() -> Self {
            let (control, flags);
            // SAFETY: this reads two registers, and then sets the state that Rust assumes.
            unsafe {
                asm!("mrs {}, fpcr", "mrs {}, fpsr", out(reg) control, out(reg) flags, options(nostack));
                if control != 0 {
                    asm!("msr fpcr, xzr", options(nostack));
                }
            }
            Self { control, flags }
        }
    }

    #[cfg(target_arch = "aarch64")]
    impl Drop for Environment {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the registers held these values before, and no arithmetic follows until the host's own.
            unsafe {
                asm!("msr fpsr, {}", in(reg) self.flags, options(nostack));
                if self.control != 0 {
                    asm!("msr fpcr, {}", in(reg) self.control, options(nostack));
                }
            }
        }
    }
}

/// WebAssembly has no such register, and on other CPUs a host could change results unseen.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod register {
    pub fn pin<T>(_: &mut T) {}

    pub struct Environment;

    impl Environment {
        pub fn replace() -> Self {
            Self
        }
    }
}
