//! Windows's own voices. The older speech interface would not see the Finnish and Swedish ones.

use std::io;
use windows::Media::SpeechSynthesis::SpeechSynthesizer;
use windows::Storage::Streams::DataReader;

fn synthesise(code: &str, text: &str) -> windows::core::Result<Option<Vec<u8>>> {
    let speaks = |tag: windows::core::HSTRING| tag.to_string().split('-').next() == code.split('-').next();
    let Some(voice) = SpeechSynthesizer::AllVoices()?.into_iter().find(|voice| voice.Language().is_ok_and(speaks))
    else {
        return Ok(None);
    };
    let synthesiser = SpeechSynthesizer::new()?;
    synthesiser.SetVoice(&voice)?;
    let stream = synthesiser.SynthesizeTextToStreamAsync(&text.into())?.join()?;
    let reader = DataReader::CreateDataReader(&stream.GetInputStreamAt(0)?)?;
    let mut wav = vec![0; reader.LoadAsync(stream.Size()? as u32)?.join()? as usize];
    reader.ReadBytes(&mut wav)?;
    Ok(Some(wav))
}

/// A WAV file's bytes.
pub fn speak(code: &str, text: &str) -> io::Result<Vec<u8>> {
    let missing = || io::Error::other(format!("Windows has no voice for \"{code}\": add one in Settings > Speech"));
    synthesise(code, text).map_err(io::Error::other)?.ok_or_else(missing)
}
