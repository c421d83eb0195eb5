//! How a rising list of deal numbers is written: each as its distance from the one before.

const PER_LINE: usize = 40;

/// Fails with the first word that does not lead to a higher deal number.
pub fn read_list(text: &str) -> Result<Vec<u32>, &str> {
    let mut number = 0u32;
    text.split_ascii_whitespace()
        .map(|word| {
            let gap = word.parse().ok().filter(|&gap| gap > 0);
            number = gap.and_then(|gap| number.checked_add(gap)).ok_or(word)?;
            Ok(number)
        })
        .collect()
}

/// `numbers` must rise.
pub fn write_list(numbers: &[u32]) -> String {
    let before = [0].iter().chain(numbers);
    let gaps: Vec<String> = numbers
        .iter()
        .zip(before)
        .map(|(number, before)| (number - before).to_string())
        .collect();
    gaps.chunks(PER_LINE)
        .map(|line| line.join(" ") + "\n")
        .collect()
}
