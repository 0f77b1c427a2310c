//! The public type of a built-in optimizer, made from its rule.

/// Defines an optimizer with a builder method for each of its `numbers` and `flags`.
macro_rules! optimizer {
    (
        $(#[$docs:meta])* $optimizer:ident = $rule:ident;
        numbers { $($(#[$number_docs:meta])* $number:ident),* }
        flags { $($(#[$flag_docs:meta])* $flag:ident),* }
    ) => {
        $(#[$docs])*
        pub struct $optimizer(super::groups::Groups);

        impl $optimizer {
            /// An optimizer with one group of parameters, and the default settings.
            #[track_caller]
            pub fn new(parameters: impl gradloom_ops::Tensors) -> Self {
                Self(super::groups::Groups::new(&$rule, parameters))
            }

            /// Adds a group of parameters, which starts with the settings of the first group.
            /// The settings that follow this call are those of the new group alone.
            #[must_use]
            #[track_caller]
            pub fn group(mut self, parameters: impl gradloom_ops::Tensors) -> Self {
                self.0.add(parameters);
                self
            }

            $(
                $(#[$number_docs])*
                #[must_use]
                #[track_caller]
                pub fn $number(self, $number: f64) -> Self {
                    self.0.settings.set_last(stringify!($number), $number);
                    self
                }
            )*

            $(
                $(#[$flag_docs])*
                #[must_use]
                pub fn $flag(self, $flag: bool) -> Self {
                    self.0.settings.set_last(stringify!($flag), $flag.into());
                    self
                }
            )*
        }

        impl super::Optimizer for $optimizer {
            fn step(&mut self) {
                self.0.step(None);
            }

            fn step_if(&mut self, condition: &gradloom_ops::Tensor) {
                self.0.step(Some(condition));
            }

            fn parameters(&self) -> Vec<gradloom_ops::Tensor> {
                self.0.parameters()
            }

            fn lrs(&self) -> Vec<f64> {
                self.0.lrs()
            }

            fn set_group_lr(&mut self, group: usize, lr: f64) {
                self.0.settings.set(group, "lr", lr);
            }

            fn set_momentum(&mut self, momentum: f64) {
                self.0.settings.set_momentum(momentum);
            }

            fn group_settings(&self) -> Option<super::settings::GroupSettings> {
                Some(self.0.settings.clone())
            }
        }

        impl std::fmt::Debug for $optimizer {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl crate::Stateful for $optimizer {
            fn state(&self) -> crate::State {
                self.0.state()
            }

            fn check_state(&self, state: &crate::State) -> gradloom_ops::Result<()> {
                self.0.check_state(state)
            }

            fn restore(&mut self, state: &crate::State) -> gradloom_ops::Result<()> {
                self.0.restore(state)
            }
        }
    };
}

/// Gives an optimizer with the settings `beta1` and `beta2` one method for both.
macro_rules! betas {
    ($(#[$docs:meta])* $optimizer:ident) => {
        impl $optimizer {
            $(#[$docs])*
            #[must_use]
            #[track_caller]
            pub fn betas(self, beta1: f64, beta2: f64) -> Self {
                self.0.settings.set_last("beta1", beta1);
                self.0.settings.set_last("beta2", beta2);
                self
            }
        }
    };
}

pub(super) use {betas, optimizer};
